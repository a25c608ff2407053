import { Link, Route, Switch } from "wouter-preact";
import { WhenReady } from "../device/WhenReady";
import { ROUTES } from "../routing/paths";
import "../styles/events/parts.css";
import type { Catalogue } from "../transport/schema";
import { Notice } from "../ui/Notice";
import { DeskPage } from "./desk/DeskPage";
import { HallPage } from "./hall/HallPage";
import { CardPage } from "./lookup/CardPage";
import { LookupPage } from "./lookup/LookupPage";
import { PaperPage } from "./paper/PaperPage";
import { NEW_EVENT, SEASON } from "./paths";
import { SeasonPage } from "./season/SeasonPage";
import { EventsPage } from "./setup/EventsPage";
import { SetupPage } from "./setup/SetupPage";
import { ReportPage } from "./table/ReportPage";

type Numbered = { id: string; number: string };

export function EventRoutes({ catalogue }: { catalogue: Catalogue }) {
  return (
    <WhenReady title="Drives and tournaments">
      <Switch>
        <Route path={ROUTES.events}>{() => <EventsPage catalogue={catalogue} />}</Route>
        <Route path={NEW_EVENT}>{() => <SetupPage catalogue={catalogue} />}</Route>
        <Route path={SEASON}>{() => <SeasonPage />}</Route>
        <Route path={ROUTES.event}>{({ id }) => <LookupPage key={id} id={id} />}</Route>
        <Route<{ id: string }> path={`${ROUTES.event}/run`}>
          {({ id }) => <DeskPage key={id} id={id} />}
        </Route>
        <Route<{ id: string }> path={`${ROUTES.event}/hall`}>
          {({ id }) => <HallPage key={id} id={id} />}
        </Route>
        <Route<Numbered> path={`${ROUTES.event}/card/:number`}>
          {({ id, number }) => <CardPage key={`${id} ${number}`} id={id} entrant={Number(number) - 1} />}
        </Route>
        <Route<Numbered> path={`${ROUTES.event}/table/:number`}>
          {({ id, number }) => <ReportPage key={`${id} ${number}`} id={id} table={Number(number) - 1} />}
        </Route>
        <Route<{ id: string; sheet?: string }> path={`${ROUTES.event}/paper/:sheet?`}>
          {({ id, sheet }) => <PaperPage key={id} id={id} sheet={sheet} />}
        </Route>
        <Route>
          <Notice title="There is no such page">
            <p>Check that you have all of the link.</p>
            <Link class="button" href={ROUTES.events}>
              Drives and tournaments
            </Link>
          </Notice>
        </Route>
      </Switch>
    </WhenReady>
  );
}
