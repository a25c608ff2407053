import { expect, test } from "vitest";
import { friendLink } from "./friendLink";

test.each(["localhost:7913", "127.0.0.1", "127.1.2.3:80", "[::1]:7913", "whist.localhost", "0.0.0.0:7913"])(
  "%s is never offered to a friend",
  (host) => expect(friendLink("/t/a", null, `http://${host}`)).toBeUndefined(),
);

test("the server's own address comes before the page's", () => {
  expect(friendLink("/t/a", "https://whist.example/", "http://192.168.1.5")).toBe(
    "https://whist.example/t/a",
  );
  expect(friendLink("/t/a", null, "http://192.168.1.5:7913")).toBe("http://192.168.1.5:7913/t/a");
});
