import { PictureInPicture2, ScreenShare, ScreenShareOff } from "lucide";
import { t } from "../platform/text.ts";
import type { Unreachable } from "../protocol/unreachable.ts";
import { Notice } from "../ui/controls.tsx";
import { Icon } from "../ui/icon.tsx";
import { Logo } from "../ui/logo.tsx";
import { canFloat } from "./float.ts";
import { HEADER_HEIGHT, type Mirror } from "./mirror.ts";
import { Stage } from "./stage.tsx";

const WAYS = ["iphone", "android", "other"] as const;

function ProblemNotice({ mirror: { problem } }: { mirror: Mirror }) {
  const known = problem.value;
  if (!known) return null;
  const dismiss = () => {
    problem.value = null;
  };
  return (
    <Notice tone={known.kind === "stopped" || known.kind === "cancelled" ? "info" : "warn"} onDismiss={dismiss}>
      {"cause" in known ? t(`mirror.problem.${known.kind}`, known) : t(`mirror.problem.${known.kind}`)}
    </Notice>
  );
}

const focus = (element: HTMLElement | null) => element?.focus();

interface Props {
  mirror: Mirror;
  /** The tab that sent the player here. */
  unreachable?: Unreachable;
}

function Start({ mirror, unreachable }: Props) {
  return (
    <main class="start card">
      <h2>{t("mirror.headline")}</h2>
      <p>{t("mirror.intro")}</p>
      {unreachable && !mirror.problem.value && <Notice tone="info">{t(`unreachable.${unreachable}`)}</Notice>}
      <ProblemNotice mirror={mirror} />
      <button type="button" class="button primary" ref={focus} onClick={mirror.share}>
        <Icon of={ScreenShare} />
        {t("mirror.share")}
      </button>
      <dl>
        {WAYS.map((way) => (
          <div key={way}>
            <dt>{t(`mirror.ways.${way}.name`)}</dt>
            <dd class="muted">{t(`mirror.ways.${way}.how`)}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">{t("mirror.private")}</p>
    </main>
  );
}

function Floating({ float }: { float: Window }) {
  return (
    <main class="start card">
      <p>{t("mirror.floating")}</p>
      <button type="button" class="button" onClick={() => float.close()}>
        {t("mirror.dock")}
      </button>
    </main>
  );
}

function Actions({ mirror }: { mirror: Mirror }) {
  const actions = [
    {
      icon: PictureInPicture2,
      label: t("mirror.float"),
      act: mirror.openFloat,
      when: canFloat() && !mirror.float.value,
    },
    { icon: ScreenShare, label: t("mirror.shareOther"), act: mirror.share, when: true },
    { icon: ScreenShareOff, label: t("mirror.stop"), act: () => mirror.end("stopped"), when: true },
  ];
  return actions
    .filter(({ when }) => when)
    .map(({ icon, label, act }) => (
      <button key={label} type="button" class="button" title={label} aria-label={label} onClick={act}>
        <Icon of={icon} />
        <span>{label}</span>
      </button>
    ));
}

export function MirrorPage({ mirror, unreachable }: Props) {
  const [following, float] = [mirror.following.value, mirror.float.value];
  return (
    <>
      <header class="mirror-header" style={{ height: `${HEADER_HEIGHT}px` }}>
        <h1>
          <Logo />
          {t("mirror.name")}
        </h1>
        {following && <Actions mirror={mirror} />}
        {following && <ProblemNotice mirror={mirror} />}
      </header>
      {!following ? (
        <Start mirror={mirror} unreachable={unreachable} />
      ) : float ? (
        <Floating float={float} />
      ) : (
        <Stage key={following} mirror={mirror} following={following} />
      )}
    </>
  );
}
