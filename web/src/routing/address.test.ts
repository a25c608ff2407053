import { expect, test, vi } from "vitest";
import { fullAddress, readAddress, siteAddress } from "./address";

vi.mock("../platform/build", () => ({ IS_STATIC_SITE: true }));

const open = (address: string) => vi.stubGlobal("location", new URL(address));

test.each([
  ["", "/"],
  ["#/", "/"],
  ["#/r/a/2?move=7", "/r/a/2?move=7"],
  ["#%2Fr%2Fa%2F2%3Fmove%3D7", "/r/a/2?move=7"],
  ["?from=friend#/games%23keys=abc", "/games#keys=abc"],
  ["#//elsewhere.example/t/a", "//elsewhere.example/t/a"],
])("the static site reads %s as %s", (ending, inner) => {
  open(`https://whist.example/club/${ending}`);
  expect(readAddress().href).toBe(`https://whist.example${inner}`);
});

test("a link keeps the page's file name, which some hosts need, and the site's address does not", () => {
  open("https://whist.example/club/index.html?from=friend#/games");
  expect(fullAddress("/t/a")).toBe("https://whist.example/club/index.html#/t/a");
  expect(siteAddress()).toBe("https://whist.example/club");
});
