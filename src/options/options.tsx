import { render } from "preact";
import { t } from "../platform/text.ts";
import { Logo } from "../ui/logo.tsx";
import { followSettings } from "../ui/settings.ts";
import { ShortcutList } from "../ui/shortcut.tsx";
import { StorageNotice } from "../ui/storage-notice.tsx";
import { BackupSection } from "./backup-section.tsx";
import { LookSection, SolverSection } from "./settings-sections.tsx";
import { SitesSection } from "./sites-section.tsx";
import "./options.css";

const SECTIONS = [
  ["solver", SolverSection],
  ["look", LookSection],
  ["shortcuts", ShortcutList],
  ["backup", BackupSection],
  ["sites", SitesSection],
] as const;

function Options() {
  return (
    <main class="page options">
      <h1>
        <Logo />
        {t("options.title")}
      </h1>
      <StorageNotice />
      {SECTIONS.map(([name, Section]) => (
        <section key={name} class="card" aria-labelledby={name}>
          <h2 id={name}>{t(`options.section.${name}`)}</h2>
          <Section />
        </section>
      ))}
      <p class="muted">{t("options.about")}</p>
    </main>
  );
}

export async function mountOptions(root: HTMLElement): Promise<void> {
  document.title = t("options.title");
  await followSettings();
  render(<Options />, root);
}
