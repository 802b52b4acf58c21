import { commands, EventEmitter, type Disposable, type Memento } from "vscode";
import type { Filter } from "../protocol";
import { dotted } from "../text";

export interface Options {
  filter: Filter;
  /** Whether the user's other repositories are listed too. */
  all?: boolean;
  /** Whether plans are grouped as `planls next` does, rather than by project and lineage. */
  grouped?: boolean;
}

const key = "view";

/** What the Plans view is asked to show. Each workspace remembers its own. */
export class ViewOptions implements Disposable {
  private readonly changed = new EventEmitter<void>();

  readonly onDidChange = this.changed.event;

  constructor(private readonly storage: Memento) {
    this.tellMenus();
  }

  get current(): Options {
    return this.storage.get(key, { filter: { open: true } });
  }

  async update(change: Partial<Options>): Promise<void> {
    await this.storage.update(key, { ...this.current, ...change });
    this.tellMenus();
    this.changed.fire();
    await commands.executeCommand("planls.plans.focus");
  }

  /** Only open plans have a group, so a filter that lets in others ends the grouping. */
  narrow(change: Filter): Promise<void> {
    const filter = { ...this.current.filter, ...change };
    return this.update({ filter, grouped: this.current.grouped && filter.open });
  }

  dispose(): void {
    this.changed.dispose();
  }

  private tellMenus(): void {
    const { filter, all, grouped } = this.current;
    const contexts = { open: filter.open, filtered: describe({ ...filter, open: false }), all, grouped };
    for (const [name, value] of Object.entries(contexts)) {
      void commands.executeCommand("setContext", `planls.${name}`, Boolean(value));
    }
  }
}

export function describe({ open, expiring, starred, project, status, intent, tag }: Filter): string {
  return dotted(open && "open", expiring && "expiring", starred && "starred", project, status, intent, tag && `#${tag}`);
}
