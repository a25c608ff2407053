import { Redirect, Route, Switch, useLocation } from "wouter-preact";
import { HistoryPage } from "../history/HistoryPage";
import { Home } from "../home/Home";
import { PadPage } from "../pad/PadPage";
import { ReviewPage } from "../review/ReviewPage";
import { padPath, reviewPath, ROUTES, tidyPath, watchPath } from "../routing/paths";
import { TablePage } from "../table/TablePage";
import type { Catalogue } from "../transport/schema";
import { NoSuchPage } from "./NoSuchPage";

/** Shows the page that the address names. The keys make a page start afresh for another table, hand or pad. */
export function Pages({ catalogue }: { catalogue: Catalogue }) {
  const [path] = useLocation();
  if (tidyPath(path) !== path) return <Redirect to={tidyPath(path)} replace />;
  return (
    <Switch>
      <Route path={ROUTES.table}>{({ id }) => <TablePage key={id} id={id} catalogue={catalogue} />}</Route>
      <Route path={ROUTES.review}>
        {({ id, hand }) =>
          /^[1-9]\d*$/.test(hand) ? (
            <ReviewPage key={`${id} ${hand}`} id={id} hand={Number(hand) - 1} catalogue={catalogue} />
          ) : (
            <Redirect to={reviewPath(id, 0)} replace />
          )
        }
      </Route>
      <Route path={ROUTES.wholeReview}>{({ id }) => <Redirect to={reviewPath(id, 0)} replace />}</Route>
      <Route path={ROUTES.pad}>
        {({ id }) => <PadPage key={padPath(id)} id={id} isWatching={false} catalogue={catalogue} />}
      </Route>
      <Route path={ROUTES.watchedPad}>
        {({ id }) => <PadPage key={watchPath(id)} id={id} isWatching catalogue={catalogue} />}
      </Route>
      <Route path={ROUTES.history}>
        <HistoryPage catalogue={catalogue} />
      </Route>
      <Route path={ROUTES.home}>
        <Home catalogue={catalogue} />
      </Route>
      <Route component={NoSuchPage} />
    </Switch>
  );
}
