import { pathToFileURL } from "node:url";
import { openBrowser } from "@seatrial/browser";

const SEARCHES = ["v", "v1", "v1/v2", "v1/v2/v3", "nothing", ""];

/** Resolves once the frame that follows has been drawn. */
const PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))";

/** Until the whole file has loaded and been drawn, and from a keystroke to its frame. */
export async function timeDashboard(file: string): Promise<{ usableMs: number; filterMs: number }> {
  const browser = await openBrowser();
  try {
    const { page } = await browser.newSession();
    await page.goto(pathToFileURL(file).href);
    await page.locator(".grid").waitFor();
    const usableMs = await page.evaluate<number>(`${PAINTED}.then(() => performance.now())`);
    let filterMs = 0;
    for (const search of SEARCHES) {
      const ms = await page.evaluate<number>(`(async () => {
        const [input, began] = [document.querySelector("input"), performance.now()];
        input.value = ${JSON.stringify(search)};
        input.dispatchEvent(new Event("input"));
        await ${PAINTED};
        return performance.now() - began;
      })()`);
      filterMs = Math.max(filterMs, ms);
    }
    return { usableMs, filterMs };
  } finally {
    await browser.close();
  }
}
