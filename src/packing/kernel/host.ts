// What the kernel asks of the code that loaded it.

/** Gives the number of steps until the next call, or 0 to stop the search. */
export declare function poll(steps: f64): i32;

/** Whether the pieces that are laid can all slide in, in some order. All but the last are known to. */
export declare function canAssemble(): bool;

/** Whether a search for one solution should end with the one that is laid. */
export declare function isWanted(): bool;
