import { EventEmitter, window, type Disposable } from "vscode";
import {
  ExecuteCommandRequest,
  LanguageClient,
  RevealOutputChannelOn,
  ShowMessageRequest,
  State,
  type StaticFeature,
} from "vscode-languageclient/node";
import { findBinary } from "./binary";
import type { Commands, DidChange, Requests } from "./protocol";
import { plain, showFailure } from "./text";

/** Asks the server for planls/didChange. */
const planViews: StaticFeature = {
  fillClientCapabilities(capabilities) {
    capabilities.experimental = { planls: true };
  },
  initialize: () => undefined,
  getState: () => ({ kind: "static" }),
  clear: () => undefined,
};

/** The running `planls serve`. Its client starts it again if it dies, unless it keeps dying. */
export class Server implements Disposable {
  readonly log = window.createOutputChannel("planls", { log: true });
  private readonly changed = new EventEmitter<DidChange>();
  private client: Promise<LanguageClient>;

  /** Fires when any plan may have changed, which includes the server stopping and starting. */
  readonly onDidChange = this.changed.event;

  constructor(private readonly extensionPath: string) {
    this.client = this.start();
  }

  async request<M extends keyof Requests>(method: M, params: Requests[M][0]): Promise<Requests[M][1]> {
    return (await this.running()).sendRequest(method, params);
  }

  async run<C extends keyof Commands>(command: C, argument: Commands[C][0]): Promise<Commands[C][1]> {
    return (await this.running()).sendRequest(ExecuteCommandRequest.method, { command, arguments: [argument] });
  }

  async restart(): Promise<void> {
    this.client = this.stop().then(() => this.start());
    await this.client;
  }

  async stop(): Promise<void> {
    // The client refuses to stop a server that never started, which leaves nothing to do.
    await (await this.client).dispose().catch(() => undefined);
  }

  dispose(): void {
    this.changed.dispose();
    this.log.dispose();
  }

  private async running(): Promise<LanguageClient> {
    const client = await this.client;
    if (!client.isRunning()) {
      throw new Error("the server is not running");
    }
    return client;
  }

  private async start(): Promise<LanguageClient> {
    const command = findBinary(this.extensionPath);
    const client = new LanguageClient(
      "planls",
      // Were it started in the workspace, a relative path could name a program there.
      { command, args: ["serve"], options: { cwd: this.extensionPath } },
      {
        documentSelector: [{ scheme: "file", language: "markdown" }],
        outputChannel: this.log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        middleware: {
          executeCommand: (name, args, next) => Promise.resolve(next(name, args)).catch(showFailure),
        },
      },
    );
    client.registerFeature(planViews);
    client.onNotification("planls/didChange", (change: DidChange) => this.changed.fire(change));
    // The server's questions are lists to choose from, which fit a notification's buttons badly.
    client.onRequest(ShowMessageRequest.type, async ({ message, actions = [] }) => {
      const items = actions.map((action) => ({ label: plain(action.title), action }));
      return (await window.showQuickPick(items, { placeHolder: message }))?.action ?? null;
    });
    client.onDidChangeState(({ newState }) => {
      if (newState !== State.Starting) {
        this.changed.fire({ started: [] });
      }
    });
    await client.start().catch(() => undefined); // the client has told the user why
    return client;
  }
}
