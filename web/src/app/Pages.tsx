import { Redirect, Route, Switch, useLocation } from "wouter-preact";
import { DailyPage } from "../daily/DailyPage";
import { SentHandPage } from "../daily/SentHandPage";
import { WhenReady } from "../device/WhenReady";
import { HistoryPage } from "../history/HistoryPage";
import { Home } from "../home/Home";
import { PadPage } from "../pad/PadPage";
import { IS_STATIC_SITE } from "../platform/build";
import { ReviewPage } from "../review/ReviewPage";
import { sharedReview, storedReview } from "../review/reviewSource";
import { padPath, reviewPath, ROUTES, SHARED_HAND, tidyPath, watchPath } from "../routing/paths";
import { TablePage } from "../table/TablePage";
import type { Catalogue } from "../transport/schema";
import { EventPages, LearnPages } from "./FetchedPages";
import { NoSuchPage } from "./NoSuchPage";

/** Shows the page that the address names. The keys make a page start afresh for another table, hand or pad. */
export function Pages({ catalogue, outage }: { catalogue: Catalogue; outage: string }) {
  const [path] = useLocation();
  if (tidyPath(path) !== path) return <Redirect to={tidyPath(path)} replace />;
  return (
    <Switch>
      <Route path={ROUTES.table}>
        {({ id }) => (
          <WhenReady title="Your table">
            <TablePage key={id} id={id} catalogue={catalogue} />
          </WhenReady>
        )}
      </Route>
      <Route path={ROUTES.review}>
        {({ id, hand }) =>
          /^[1-9]\d*$/.test(hand) ? (
            <WhenReady title="Review">
              <ReviewPage
                key={`${id} ${hand}`}
                source={storedReview(id, Number(hand) - 1)}
                catalogue={catalogue}
              />
            </WhenReady>
          ) : (
            <Redirect to={reviewPath(id, 0)} replace />
          )
        }
      </Route>
      <Route path={ROUTES.wholeReview}>{({ id }) => <Redirect to={reviewPath(id, 0)} replace />}</Route>
      {IS_STATIC_SITE && (
        <Route path={SHARED_HAND}>
          {({ code }) => (
            <WhenReady title="Review">
              <ReviewPage key={code} source={sharedReview(code)} catalogue={catalogue} />
            </WhenReady>
          )}
        </Route>
      )}
      <Route path={ROUTES.pad}>
        {({ id }) => (
          <WhenReady title="Score pad">
            <PadPage key={padPath(id)} id={id} isWatching={false} catalogue={catalogue} />
          </WhenReady>
        )}
      </Route>
      <Route path={ROUTES.watchedPad}>
        {({ id }) => (
          <WhenReady title="Score pad">
            <PadPage key={watchPath(id)} id={id} isWatching catalogue={catalogue} />
          </WhenReady>
        )}
      </Route>
      <Route path={`${ROUTES.learn}/*?`}>
        <LearnPages catalogue={catalogue} />
      </Route>
      <Route path={`${ROUTES.events}/*?`}>
        <EventPages catalogue={catalogue} />
      </Route>
      <Route path={`${ROUTES.event}/*?`}>
        <EventPages catalogue={catalogue} />
      </Route>
      <Route path={ROUTES.daily}>
        <DailyPage catalogue={catalogue} />
      </Route>
      <Route path={ROUTES.sentHand}>
        {({ code }) => <SentHandPage key={code} code={code} catalogue={catalogue} />}
      </Route>
      <Route path={ROUTES.history}>
        <HistoryPage catalogue={catalogue} />
      </Route>
      <Route path={ROUTES.home}>
        <Home catalogue={catalogue} outage={outage} />
      </Route>
      <Route component={NoSuchPage} />
    </Switch>
  );
}
