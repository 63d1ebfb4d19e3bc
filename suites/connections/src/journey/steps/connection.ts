import type { Locator } from "@seatrial/browser";
import { CellBlocked, CellFailure } from "@seatrial/core/catalog";
import { signInWith } from "../../web/sign-in.ts";
import { type ConnectionReceipt, isOwn } from "../fixtures/connection.ts";
import type { Journey } from "../journey.ts";
import type { Connection, ProviderSignIn } from "../platform-api.ts";
import { firstDifference } from "./difference.ts";

export async function createConnection(journey: Journey, apiKey: string | undefined): Promise<Connection> {
  const { cell, fixtures, api, pages, company, choices } = journey;
  const earlierIds = (await api.listConnections(company)).map(({ id }) => id);
  const { id } = await cell.create(fixtures.connection, async (save) => {
    const made: ConnectionReceipt =
      choices.route.method === "subscription"
        ? await subscribe(journey, (signInId) => save({ signInId, earlierIds }))
        : { id: await pages.saveConnection(apiKey === undefined ? undefined : keyEntry(journey, apiKey)) };
    if (made.id !== undefined && earlierIds.includes(made.id)) throw new CellFailure("connection_not_new");
    return made;
  });

  const added = (await api.listConnections(company)).filter(
    (one) => one.isUsable && !earlierIds.includes(one.id) && isOwn(one, [id], cell),
  );
  const connection = added.find((one) => one.id === id);
  if (connection === undefined) throw new CellFailure("connection_not_saved");
  if (added.length > 1) throw new CellFailure("connection_duplicated");
  const { method, provider, kind: route, baseURL } = choices.route;
  const { api: selected } = choices.route;
  const address = selected && { baseURL: connection.baseURL && baseURL, region: connection.region && selected.region };
  const subject = firstDifference({ method, provider, route, ...address }, connection);
  if (subject !== undefined) throw new CellFailure("connection_mismatch", { subject });
  return connection;
}

export async function checkReload({ api, pages, company }: Journey, connection: Connection): Promise<void> {
  const isShown = await pages.showsConnection(connection);
  const isStored = (await api.listConnections(company)).some(({ id, isUsable }) => id === connection.id && isUsable);
  if (!(isShown && isStored)) throw new CellFailure("connection_lost_on_reload");
}

/** The key goes into a page of the verified target, and not into one that it redirected to. */
function keyEntry({ visit }: Journey, apiKey: string): (field: Locator) => Promise<void> {
  return async (field) => {
    await field.waitFor();
    if (new URL(field.page().url()).origin !== new URL(visit.baseURL).origin) {
      throw new CellBlocked("blocked_target", "page_left_target");
    }
    await field.fill(apiKey);
  };
}

async function subscribe(journey: Journey, onBegun: (signInId: string) => void): Promise<ConnectionReceipt> {
  const { cell, api, pages, company, visit, choices } = journey;
  const { signInNote } = await cell.use(journey.fixtures.target);
  const where = `connect the ${choices.route.provider} subscription as the browser window shows`;
  let signIn: ProviderSignIn | undefined;
  await signInWith(cell, visit.session.page, {
    kind: "provider_sign_in",
    where: signInNote === undefined ? where : `${where}. ${signInNote}`,
    async open() {
      signIn = { id: await pages.beginSignIn(), status: "open" };
      onBegun(signIn.id);
    },
    async isSignedIn() {
      const { id } = signIn as ProviderSignIn;
      signIn = await (pages.watchSignIn?.() ?? api.readSignIn(company, id));
      if (signIn.id !== id) onBegun(signIn.id);
      return signIn.status === "ended" ? "abandoned" : signIn.status === "connected";
    },
  });
  return { id: signIn?.connectionId, signInId: signIn?.id };
}
