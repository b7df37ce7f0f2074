type Keyed<Name extends string> = Name extends `${infer Head}-${infer Tail}` ? `${Head}_${Keyed<Tail>}` : Name;

/** Message keys cannot hold a hyphen. */
export const keyed = <Name extends string>(name: Name) => name.replaceAll("-", "_") as Keyed<Name>;
