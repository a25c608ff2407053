import { Redirect, Route, Switch } from "wouter-preact";
import { ROUTES } from "../routing/paths";
import { guidedKey } from "../storage/courseProgress";
import "../styles/learn.css";
import type { Catalogue } from "../transport/schema";
import { ChapterEnd } from "./course/ChapterEnd";
import { CoursePage } from "./course/CoursePage";
import { pathAfter } from "./course/progress";
import { StepPage } from "./course/StepPage";
import { Door } from "./Door";
import { MistakePage, MistakesPage } from "./Mistakes";
import { COURSE, MISTAKES, PUZZLES } from "./paths";
import { NotThere } from "./parts";
import { PickPuzzle, PuzzlePage } from "./puzzles/PuzzlePage";
import { PuzzlesPage } from "./puzzles/PuzzlesPage";
import { useStorageChanges } from "./useStorageChanges";

export function LearnRoutes({ catalogue }: { catalogue: Catalogue }) {
  useStorageChanges();
  return (
    <Switch>
      <Route path={ROUTES.learn}>{() => <Door catalogue={catalogue} />}</Route>
      <Route path={COURSE}>{() => <CoursePage catalogue={catalogue} />}</Route>
      <Route<{ game: string }> path={`${ROUTES.learn}/after/:game`}>
        {({ game }) => <Redirect to={pathAfter(catalogue.course, guidedKey(game))} replace />}
      </Route>
      <Route<{ id: string }> path={`${COURSE}/:id`}>{({ id }) => <StepPage {...{ id, catalogue }} />}</Route>
      <Route<{ id: string }> path={`${COURSE}/:id/end`}>
        {({ id }) => <ChapterEnd {...{ id, catalogue }} />}
      </Route>
      <Route path={PUZZLES}>{() => <PuzzlesPage catalogue={catalogue} />}</Route>
      <Route<{ game: string; theme?: string }> path={`${PUZZLES}/:game/:theme?`}>
        {(wish) => <PickPuzzle key={`${wish.game} ${wish.theme}`} {...wish} />}
      </Route>
      <Route<{ game: string; theme: string; id: string }> path={`${PUZZLES}/:game/:theme/:id`}>
        {(wish) => <PuzzlePage key={wish.id} {...wish} catalogue={catalogue} />}
      </Route>
      <Route path={MISTAKES}>{() => <MistakesPage catalogue={catalogue} />}</Route>
      <Route<{ id: string }> path={`${MISTAKES}/:id`}>
        {({ id }) => <MistakePage key={id} {...{ id, catalogue }} />}
      </Route>
      <Route>
        <NotThere what="page" />
      </Route>
    </Switch>
  );
}
