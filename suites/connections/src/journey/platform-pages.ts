import type { Locator } from "@seatrial/browser";
import type { ApiRoute, RouteKind } from "@seatrial/provider";
import type { ConnectionAxes } from "./driver.ts";
import type { Agent, Attachment, Company, Connection, Environment, ProviderSignIn, Task } from "./platform-api.ts";

/** The provider route that a cell selects. */
export interface SelectedRoute {
  kind: RouteKind;
  method: Connection["method"];
  provider: string;
  model: string;
  /** For a subscription, only in a rehearsal: the origin of a scripted model that asks for no key. */
  baseURL?: string;
  /** Absent for a subscription. */
  api?: Pick<ApiRoute, "format" | "auth" | "region">;
}

/** All that the pages are to be filled in with. */
export interface Choices {
  axes: ConnectionAxes;
  company: Company;
  environment: Environment;
  route: SelectedRoute;
  /** The name for the connection, the agent and the task. It holds the attempt's tag. */
  name: string;
}

export interface Probe {
  passed: boolean;
  /** The platform's own snake_case codes for the checks that failed. */
  failedChecks: string[];
}

/** What a person does on a platform's pages. One is made for each cell, so it may remember what it has seen. */
export interface PlatformPages {
  /**
   * Saves a connection through the cell's entry, and gives the id from the response that created it. `enterKey` types
   * the key into a field, and is absent when the route has no key.
   */
  saveConnection(enterKey: ((field: Locator) => Promise<void>) | undefined): Promise<string>;
  /** Begins a subscription's sign-in through the cell's entry, gives its id, and leaves the page to the person. */
  beginSignIn(): Promise<string>;
  /** The sign-in as it stands, where only the page can tell. Its id changes if the person starts over. */
  watchSignIn?(): Promise<ProviderSignIn>;
  /** Leaves the page, loads the list of connections afresh, and tells whether it shows this one. */
  showsConnection(connection: Connection): Promise<boolean>;
  /** Fills the wizard in, runs its test and saves the agent. There is no id if the wizard would not save. */
  createAgent(connection: Connection): Promise<{ id?: string; probe: Probe }>;
  sendTask(agent: Agent, prompt: string): Promise<Task>;
  sendReply(task: Task, prompt: string): Promise<void>;
  /** Loads the task's page afresh, and returns once it shows the task. */
  reloadTask(task: Task): Promise<void>;
  /** The address behind the page's link to an attachment, if it shows one. */
  findDownload(attachment: Attachment): Promise<string | undefined>;
}
