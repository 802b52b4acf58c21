import { commands, Disposable, window } from "vscode";
import type { ActivePlan } from "../activePlan";
import type { ViewOptions } from "../plans/options";
import type { PlansView } from "../plans/view";
import type { Ability } from "../protocol";
import { reveal } from "../reveal";
import type { Server } from "../server";
import { showFailure } from "../text";
import type { TimelinePanel } from "../timeline/panel";
import { checkAllPlans, showFolders } from "./browse";
import { copyContext } from "./context";
import { archivePlans, keepAllExpiring, keepPlans, markPlans, newPlan, renamePlan } from "./files";
import { filterPlans } from "./filter";
import { goToPlan, plansForFile, plansForLine, searchPlans } from "./find";
import { abandon, markDone, setIntent, setParent, setStatus } from "./header";
import { goToDefinition, renameSymbol } from "./keys";
import { plansOf, type Plans, type Target } from "./plans";
import { setTags } from "./tags";

// The names here avoid those of the server's own commands, which the language client registers.

interface PlanCommand {
  name: string;
  label: string;
  needs?: Ability;
  run: (server: Server, plans: Plans) => unknown;
}

/** Registers the commands that act on the open plan, or on those selected in the view. */
export function registerPlanCommands(server: Server, active: ActivePlan, timeline: TimelinePanel): Disposable {
  const planCommands: PlanCommand[] = [
    { name: "showTimeline", label: "Show Timeline", needs: "timeline", run: (_, [plan]) => timeline.show(plan.uri) },
    { name: "copyContext", label: "Copy Context for an Agent", run: copyContext },
    { name: "markDone", label: "Done", needs: "set", run: markDone },
    { name: "abandon", label: "Abandon", needs: "set", run: abandon },
    { name: "setStatus", label: "Set Status…", needs: "set", run: setStatus },
    { name: "setIntent", label: "Set Intent…", needs: "set", run: setIntent },
    { name: "setParent", label: "Set Parent…", needs: "set", run: setParent },
    { name: "setTags", label: "Set Tags…", needs: "set", run: setTags },
    { name: "markPlan", label: "Mark Plan…", needs: "mark", run: markPlans },
    { name: "keepPlan", label: "Keep Plan", needs: "keep", run: keepPlans },
    { name: "archivePlan", label: "Archive Plan", needs: "archive", run: archivePlans },
    { name: "renamePlan", label: "Rename Plan…", needs: "rename", run: (_, [plan]) => renamePlan(server, plan) },
  ];

  async function planActions(): Promise<void> {
    const [plan] = await plansOf(server, active, []);
    const possible = planCommands.filter(({ needs }) => !needs || plan.can.includes(needs));
    await (await window.showQuickPick(possible, { placeHolder: plan.title }))?.run(server, [plan]);
  }

  return Disposable.from(
    ...planCommands.map(({ name, run }) => register(name, async (...target: Target) => run(server, await plansOf(server, active, target)))),
    register("planActions", planActions),
    register("goToDefinition", () => goToDefinition(server)),
    register("renameSymbol", () => renameSymbol(server)),
  );
}

/** Registers the commands that are about no plan in particular. */
export function registerGeneralCommands(server: Server, view: PlansView, options: ViewOptions): Disposable {
  return Disposable.from(
    register("goToPlan", () => goToPlan(server, options.current.all)),
    register("searchPlans", () => searchPlans(server, options.current.all)),
    register("plansForFile", (file: unknown) => plansForFile(server, file)),
    register("plansForLine", () => plansForLine(server)),
    register("newPlan", () => newPlan(server)),
    register("keepAllExpiring", () => keepAllExpiring(server)),
    register("checkAllPlans", () => checkAllPlans(server)),
    register("showFolders", () => showFolders(server)),
    register("filter", () => filterPlans(server, options)),
    register("clearFilter", () => options.update({ filter: { open: options.current.filter.open } })),
    register("showOpen", () => options.narrow({ open: true, status: undefined, intent: undefined })),
    register("showFinished", () => options.narrow({ open: false })),
    register("groupByStage", () => options.update({ grouped: true, filter: { ...options.current.filter, open: true } })),
    register("groupByLineage", () => options.update({ grouped: false })),
    register("showAllRepositories", () => options.update({ all: true })),
    register("showThisRepository", () => options.update({ all: false })),
    register("showMore", (parentId: string) => view.showMore(parentId)),
    register("revealPlan", (uri: string, line: number) => reveal(uri, line)),
    register("showLog", () => server.log.show()),
    register("restartServer", () => server.restart()),
  );
}

function register(name: string, run: (...args: never) => unknown): Disposable {
  return commands.registerCommand(`planls.${name}`, async (...args: unknown[]) => {
    try {
      await run(...(args as never));
    } catch (error) {
      showFailure(error);
    }
  });
}
