import { render } from "preact";
import { t } from "../platform/text.ts";
import { Notice } from "../ui/controls.tsx";
import { Logo } from "../ui/logo.tsx";
import { followSettings } from "../ui/settings.ts";
import { StorageNotice } from "../ui/storage-notice.tsx";
import { GameList } from "./game-list.tsx";
import { GameView } from "./game-view.tsx";
import { type Analysis, type KeptGames, openKeptGames } from "./kept-games.ts";
import { Trend } from "./trend.tsx";
import "./review.css";

function AnalysisView({ analysis }: { analysis: Analysis }) {
  switch (analysis.kind) {
    case "loading":
      return null;
    case "empty":
    case "missing":
      return <p class="card">{t(`review.${analysis.kind}`)}</p>;
    case "failed":
      return <Notice tone="bad">{t("review.failed", analysis)}</Notice>;
    case "running":
      return (
        <label class="card stack">
          {t("review.analysing", analysis)}
          <progress value={analysis.done} max={analysis.all} />
        </label>
      );
    case "done":
      return <GameView entry={analysis.entry} turns={analysis.turns} />;
  }
}

function Review({ kept }: { kept: KeptGames }) {
  return (
    <main class="page review">
      <h1>
        <Logo />
        {t("review.heading")}
      </h1>
      <div class="review-column">
        <StorageNotice />
        <AnalysisView analysis={kept.analysis.value} />
      </div>
      <div class="review-column">
        {kept.games.value.length > 0 && <Trend games={kept.games.value} />}
        <GameList kept={kept} />
      </div>
    </main>
  );
}

export async function mountReview(root: HTMLElement): Promise<void> {
  document.title = t("review.title");
  // The list of games can lie far below the game that is chosen in it.
  addEventListener("hashchange", () => scrollTo(0, 0));
  await followSettings();
  render(<Review kept={openKeptGames()} />, root);
}
