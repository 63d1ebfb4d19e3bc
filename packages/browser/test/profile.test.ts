import { chmodSync, existsSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { findCommand, proofOf, sendSignal } from "@seatrial/process";
import { tempFolder } from "@seatrial/testing";
import { expect, test, vi } from "vitest";
import { openBrowser } from "../src/index.ts";
import { prepareProfile } from "../src/profile.ts";
import { canShowWindows, open, otherProcess, processesNaming, serve, start, useDisplay, whoami } from "./helpers.ts";

const newProfile = (): string => path.join(tempFolder(), "qa", "profile");

function repository(): string {
  const folder = tempFolder();
  mkdirSync(path.join(folder, ".git"));
  return folder;
}

function linkTo(target: string): string {
  const link = path.join(tempFolder(), "link");
  symlinkSync(target, link);
  return link;
}

function folderWith(change: (folder: string) => void): string {
  const folder = tempFolder();
  change(folder);
  return folder;
}

test.each<[string, string, () => string]>([
  ["in a repository", "profile_in_repository", () => path.join(repository(), "a/b")],
  ["in a repository, through a link", "profile_in_repository", () => path.join(linkTo(repository()), "a")],
  ["a link", "profile_is_symlink", () => linkTo(tempFolder())],
  ["a dangling link", "profile_is_symlink", () => linkTo(newProfile())],
  ["open to the group", "profile_not_private", () => folderWith((folder) => chmodSync(folder, 0o750))],
  ["somebody's own", "profile_not_dedicated", () => folderWith((folder) => writeFileSync(`${folder}/Local State`, ""))],
  [
    "a file",
    "profile_unusable",
    () =>
      path.join(
        folderWith((folder) => writeFileSync(`${folder}/f`, "")),
        "f",
      ),
  ],
])("refuses a profile that is %s", async (_, code, make) => {
  const profileDir = make();
  await expect(openBrowser({ profileDir })).rejects.toMatchObject({ code });
  expect(existsSync(path.join(profileDir, ".seatrial-profile"))).toBe(false);
});

test.each([false, ...(canShowWindows ? [true] : [])])(
  "a sign-in (headed: %s) is there for the next headless run, but not for a signed-out one",
  async (headed) => {
    if (headed) await useDisplay();
    const [origin, profileDir] = [await serve(), newProfile()];
    const first = await open({ profileDir, headed });
    await (await first.newSession()).page.goto(`${origin}/login`);
    await expect(openBrowser({ profileDir })).rejects.toMatchObject({ code: "profile_locked" });
    const signedOut = await open({ profileDir, freshness: "signed-out" });
    expect(await whoami(await signedOut.newSession(), origin)).toBe("nobody");
    await first.close();

    expect(statSync(profileDir).mode & 0o777).toBe(0o700);
    expect(readdirSync(profileDir)).not.toContain(".seatrial-lock");
    expect(await whoami(await (await open({ profileDir })).newSession(), origin)).toBe("user=ada");
  },
);

test("closing a session closes its popups, and no other session's page", async () => {
  const browser = await open({ profileDir: newProfile() });
  const [first, second] = [await browser.newSession(), await browser.newSession()];
  const [popup] = await Promise.all([first.page.waitForEvent("popup"), first.page.evaluate("void window.open()")]);
  await first.close();
  expect([first.page, popup, second.page].map((page) => page.isClosed())).toEqual([true, true, false]);
});

test("a dead owner's profile is taken over, and its Chromium ended first", async () => {
  const options = { profileDir: newProfile(), executablePath: findCommand("chromium"), scratchDir: tempFolder() };
  const owner = await otherProcess(`await openBrowser(${JSON.stringify(options)}); console.log("open");`);
  expect(await owner.nextLine()).toBe("open");
  await expect(openBrowser(options)).rejects.toThrow(`process ${owner.proof.pid}`);
  const pids = (): number[] => processesNaming(`--user-data-dir=${options.profileDir}`).map(({ pid }) => pid);
  const frozen = pids();
  // A helper of Chromium's may have ended since the listing.
  for (const proof of frozen.flatMap((pid) => proofOf(pid) ?? [])) sendSignal(proof, "SIGSTOP");
  sendSignal(owner.proof, "SIGKILL");
  await owner.exited;

  const { page } = await (await open(options)).newSession();
  expect(await page.evaluate("1 + 1")).toBe(2);
  expect(frozen).not.toEqual([]);
  expect(pids().filter((pid) => frozen.includes(pid))).toEqual([]);
});

test.runIf(canShowWindows)("Chromium's own stale lock does not block the profile", async () => {
  await useDisplay();
  const profileDir = prepareProfile(newProfile());
  symlinkSync("earlier-host-name-1", path.join(profileDir, "SingletonLock"));
  expect((await open({ profileDir, headed: true })).isPersistent).toBe(true);
});

test("a profile that is open in a Chromium started by hand is left alone", async () => {
  const [profileDir, socket] = [prepareProfile(newProfile()), path.join(tempFolder(), "socket")];
  const source = `net.createServer().listen(${JSON.stringify(socket)})`;
  await start({ command: process.execPath, args: ["-e", source] });
  await vi.waitFor(() => statSync(socket), 60_000);
  symlinkSync(socket, path.join(profileDir, "SingletonSocket"));
  await expect(openBrowser({ profileDir })).rejects.toThrow("Close the Chromium window");
  expect(readdirSync(profileDir).sort()).toEqual([".seatrial-profile", "SingletonSocket"]);
});
