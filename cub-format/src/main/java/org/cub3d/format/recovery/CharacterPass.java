package org.cub3d.format.recovery;

/** A pass that decides what some of the map's unknown characters mean. It is skipped if there are none. */
interface CharacterPass extends Pass {
    void run(UnknownCharacters unknown);

    @Override
    default void run(Draft draft) {
        if (draft.unknownCharacters != null) {
            run(draft.unknownCharacters);
        }
    }
}
