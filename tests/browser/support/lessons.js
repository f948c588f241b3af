import { expect } from "./fixtures.js";

export const heading = (page) => page.locator(".words h2");
export const stepCount = async (page) => Number(await page.locator("[data-steps]").getAttribute("data-steps"));
export const expectStep = (page, step) => expect(page.locator("[data-step]")).toHaveAttribute("data-step", `${step}`);
