import { useEffect, useRef, useState } from "preact/hooks";
import { VARIANTS } from "../blast/variant.ts";
import { alwaysShownOrigins, grantedFor, isWebOrigin, setAlwaysShown } from "../platform/sites.ts";
import { forget, onAnyChange, readEverything } from "../platform/storage.ts";
import { t } from "../platform/text.ts";
import { MIRROR_SITE, SITE_PREFIX, type Site, siteFormat } from "../protocol/site.ts";
import { unseal } from "../protocol/stored.ts";
import { DealtCounts } from "./dealt-counts.tsx";

interface RememberedSite {
  readonly origin: string;
  readonly always: boolean;
  readonly dealt: Site["dealt"];
}

async function listSites(): Promise<RememberedSite[]> {
  const [stored, always] = await Promise.all([readEverything(), alwaysShownOrigins()]);
  const aligned = Object.keys(stored).flatMap((key) =>
    key.startsWith(SITE_PREFIX) ? [key.slice(SITE_PREFIX.length)] : [],
  );
  const neverAligned = always.filter((granted) => !aligned.map(grantedFor).includes(granted));
  return [...aligned, ...neverAligned].sort().map((origin) => {
    const opened = unseal(siteFormat(origin), stored[SITE_PREFIX + origin]);
    return {
      origin,
      always: always.includes(grantedFor(origin)),
      dealt: opened.kind === "opened" ? opened.value.dealt : {},
    };
  });
}

const MOST_SHOWN = 20;

const nameOf = (origin: string) =>
  origin === MIRROR_SITE ? t("mirror.name") : origin === location.origin ? t("play.tabs.practice") : origin;

export function SitesSection() {
  const [sites, setSites] = useState<RememberedSite[]>([]);
  const [sought, setSought] = useState("");
  const found = sites.filter(({ origin }) => nameOf(origin).toLowerCase().includes(sought.trim().toLowerCase()));
  const intro = useRef<HTMLParagraphElement>(null);
  const refresh = () => void listSites().then(setSites);
  useEffect(() => {
    refresh();
    return onAnyChange(refresh);
  }, []);

  async function forgetSite({ origin, always }: RememberedSite) {
    intro.current?.focus();
    await forget(siteFormat(origin));
    if (always && isWebOrigin(origin)) await setAlwaysShown(origin, false);
    refresh();
  }

  return (
    <>
      <p class="muted" ref={intro} tabIndex={-1}>
        {sites.length > 0 ? t("options.sites.intro") : t("options.sites.none")}
      </p>
      {(sites.length > MOST_SHOWN || sought) && (
        <div class="setting">
          <input
            type="search"
            aria-label={t("options.sites.find")}
            placeholder={t("options.sites.find")}
            value={sought}
            onInput={(event) => setSought(event.currentTarget.value)}
          />
          <p class="muted" role="status">
            {found.length === 0 && t("options.sites.noMatch")}
            {found.length > MOST_SHOWN &&
              t("options.sites.some", { shown: MOST_SHOWN, count: found.length.toLocaleString() })}
          </p>
        </div>
      )}
      {found.slice(0, MOST_SHOWN).map((site) => (
        <div class="setting" key={site.origin}>
          <p class="site">
            {nameOf(site.origin)} {site.always && <span class="muted">{t("options.sites.always")}</span>}
          </p>
          <button
            type="button"
            class="button"
            aria-label={t("options.sites.forgetSite", { site: nameOf(site.origin) })}
            onClick={() => forgetSite(site)}
          >
            {t("options.sites.forget")}
          </button>
          {VARIANTS.map((variant) => {
            const dealt = site.dealt?.[variant];
            return dealt && <DealtCounts key={variant} variant={variant} dealt={dealt} />;
          })}
        </div>
      ))}
    </>
  );
}
