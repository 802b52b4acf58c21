import { EventEmitter, window, workspace, type Disposable } from "vscode";
import {
  CancellationToken,
  ExecuteCommandRequest,
  LanguageClient,
  RevealOutputChannelOn,
  ShowMessageRequest,
  State,
  type StaticFeature,
} from "vscode-languageclient/node";
import { findBinary } from "./binary";
import { applyAndSave, followMoves } from "./buffers";
import type { Commands, DidChange, DidWrite, Requests } from "./protocol";
import { plain, showFailure } from "./text";

/** Declares the extensions of docs/protocol.md that this client follows. */
const planViews: StaticFeature = {
  fillClientCapabilities(capabilities) {
    capabilities.experimental = { planls: true, planlsDidWrite: true, planlsSaves: true };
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
    const alreadyOpen = new WeakSet(workspace.textDocuments);
    const client: LanguageClient = new LanguageClient(
      "planls",
      // Were it started in the workspace, a relative path could name a program there.
      { command, args: ["serve"], options: { cwd: this.extensionPath } },
      {
        documentSelector: [{ scheme: "file", language: "markdown" }],
        outputChannel: this.log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        middleware: {
          executeCommand: (name, args, next) => Promise.resolve(next(name, args)).catch(showFailure),
          // A document that is older than the server may be behind its file, which the server would take for an edit.
          didOpen: async (document, next) => {
            await next(document);
            if (alreadyOpen.has(document) && !document.isDirty) {
              await client.sendNotification("planls/didLoad", { uri: document.uri.toString() });
            }
          },
          workspace: {
            handleApplyEdit: (params, next) => applyAndSave(params.edit, async () => next(params, CancellationToken.None)),
          },
        },
      },
    );
    client.registerFeature(planViews);
    client.onNotification("planls/didChange", (change: DidChange) => this.changed.fire(change));
    client.onNotification("planls/didWrite", (written: DidWrite) => followMoves(written).catch(showFailure));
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
