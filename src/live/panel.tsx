import { ChevronDown, ChevronUp, CircleHelp, Scaling } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CssRect } from "../grid/rect.ts";
import { t } from "../platform/text.ts";
import type { Site } from "../protocol/site.ts";
import { ARROWS } from "../ui/arrows.ts";
import { IconButton } from "../ui/controls.tsx";
import { Logo } from "../ui/logo.tsx";
import { followDrag, type Press } from "./drag.ts";
import { heightBelow, keepInView, type PanelLayout, type Place, placePanel, type Viewport } from "./placement.ts";

/** In CSS pixels. */
const KEY_STEP = 20;

const reveal = (element: Element | null) => void element?.scrollIntoView({ block: "nearest" });

interface Props {
  viewport: Viewport;
  /** What must stay uncovered. */
  game: readonly CssRect[];
  /** Where the player dragged the panel. */
  place: Site["panel"];
  onPlace: (place: Place) => void;
  open: boolean;
  onToggle: () => void;
  /** What the Help button shows. */
  help: ComponentChildren;
  /** The last button of the bar, which puts it all away. */
  closer: ComponentChildren;
  /** Stays in view when the panel is closed. */
  status: ComponentChildren;
  /** So does this, under the bar. Where that has no room, `flag` stands in the bar instead. */
  note: ComponentChildren;
  flag: ComponentChildren;
  children: ComponentChildren;
}

/** The window around the advice. It can be moved, closed to a bar and hidden, and keeps off the game by itself. */
export function Panel(props: Props) {
  const { viewport, open, onPlace, onToggle, closer, help, status, note, flag, children } = props;
  const [dragged, setDragged] = useState<PanelLayout | null>(null);
  const [helping, setHelping] = useState(false);
  const layout = dragged ?? placePanel({ ...props, withNote: !!note });
  const { form, right, top, width, height, scale } = layout;
  const isOpen = form === "open";
  const showsNote = isOpen || layout.withNote;
  const lacksRoom = open && !isOpen;
  const moved = (dx: number, dy: number) => keepInView({ right: right - dx, top: top + dy }, width, viewport);

  function drag(down: Press) {
    let place: Place | null = null;
    followDrag(
      down,
      (dx, dy) => {
        place = moved(dx, dy);
        setDragged({ ...layout, ...place, height: Math.min(height, heightBelow(place.top, viewport)) });
      },
      () => {
        if (place) onPlace(place);
        setDragged(null);
      },
    );
  }

  function nudge(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    onPlace(moved(step.col * KEY_STEP, step.row * KEY_STEP));
  }

  return (
    <section
      class="panel"
      data-form={form}
      aria-label={t("extension.name")}
      style={{
        right: `${right}px`,
        top: `${top}px`,
        [form === "bar" ? "maxWidth" : "width"]: `${width / scale}px`,
        maxHeight: `${height / scale}px`,
        scale: String(scale),
      }}
    >
      <div class="panel-bar">
        <button type="button" class="panel-grip" title={t("overlay.move")} onPointerDown={drag} onKeyDown={nudge}>
          <Logo />
          <span>{t("extension.name")}</span>
        </button>
        {!showsNote && flag}
        {status}
        {isOpen && (
          <IconButton
            icon={CircleHelp}
            label={t("overlay.help")}
            pressed={helping}
            onClick={() => setHelping(!helping)}
          />
        )}
        <span class="panel-toggle">
          <IconButton
            icon={isOpen ? ChevronUp : lacksRoom ? Scaling : ChevronDown}
            label={isOpen ? t("overlay.collapse") : lacksRoom ? t("overlay.noRoom") : t("overlay.expand")}
            onClick={onToggle}
          />
        </span>
        {closer}
      </div>
      {note && (
        <div class="panel-note" hidden={!showsNote}>
          {note}
        </div>
      )}
      <div class="panel-body stack" hidden={!isOpen}>
        {helping && (
          <div class="stack panel-help" ref={reveal}>
            {help}
          </div>
        )}
        {children}
      </div>
    </section>
  );
}
