import { VARIANTS, type Variant } from "../blast/variant.ts";
import { t } from "../platform/text.ts";
import { Segmented } from "./controls.tsx";

/** Message keys cannot hold a hyphen. */
const KEYS = { 8: "phone", "9-boxes": "boxes", 9: "nine", 10: "ten" } as const;

export const variantName = (variant: Variant): string => t(`variant.${KEYS[variant]}.name`);

interface Props {
  value: Variant;
  onChange: (variant: Variant) => void;
}

export function VariantSwitch(props: Props) {
  const options = VARIANTS.map((value) => ({
    value,
    label: variantName(value),
    title: t(`variant.${KEYS[value]}.rules`),
  }));
  return (
    <div class="variant-switch">
      <Segmented label={t("variant.label")} options={options} {...props} />
    </div>
  );
}
