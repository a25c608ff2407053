import { Route, Switch } from "wouter-preact";
import { HistoryPage } from "../history/HistoryPage";
import { Home } from "../home/Home";
import { PadPage } from "../pad/PadPage";
import { ReviewPage } from "../review/ReviewPage";
import { padPath, ROUTES, watchPath } from "../routing/paths";
import { TablePage } from "../table/TablePage";
import type { Catalogue } from "../transport/schema";

/** Shows the page that the address names. The keys make a page start afresh for another table, hand or pad. */
export const Pages = ({ catalogue }: { catalogue: Catalogue }) => (
  <Switch>
    <Route path={ROUTES.table}>{({ id }) => <TablePage key={id} id={id} catalogue={catalogue} />}</Route>
    <Route path={ROUTES.review}>
      {({ id, hand }) => (
        <ReviewPage key={`${id} ${hand}`} id={id} hand={Number(hand) - 1} catalogue={catalogue} />
      )}
    </Route>
    <Route path={ROUTES.pad}>
      {({ id }) => <PadPage key={padPath(id)} id={id} isWatching={false} catalogue={catalogue} />}
    </Route>
    <Route path={ROUTES.watchedPad}>
      {({ id }) => <PadPage key={watchPath(id)} id={id} isWatching catalogue={catalogue} />}
    </Route>
    <Route path={ROUTES.history}>
      <HistoryPage catalogue={catalogue} />
    </Route>
    <Route>
      <Home catalogue={catalogue} />
    </Route>
  </Switch>
);
