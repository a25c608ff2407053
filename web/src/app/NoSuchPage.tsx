import { Link } from "wouter-preact";
import { ROUTES } from "../routing/paths";
import { Notice } from "../ui/Notice";

export function NoSuchPage() {
  return (
    <Notice title="There is no such page">
      <p>If someone sent you this link, check that you have all of it.</p>
      <Link class="button primary" href={ROUTES.home}>
        Choose a game
      </Link>
    </Notice>
  );
}
