package org.cub3d.format.recovery;

import org.cub3d.format.syntax.ExtraCharacter;
import org.cub3d.format.syntax.RawMap;

/** Reads n, s, e or w as the player, if the map has no other player and that letter appears exactly once. */
final class LowerCasePlayer implements CharacterPass {
    @Override
    public void run(UnknownCharacters unknown) {
        RawMap map = unknown.map;
        for (ExtraCharacter character : unknown.undecided()) {
            if (map.spawn() == null && character.count() == 1 && "nsew".indexOf(character.codePoint) >= 0) {
                int player = Character.toUpperCase(character.codePoint);
                int cell = unknown.cellsOf(character).nextCell(0);
                unknown.decide(character, ExtraCharacter.Meaning.LOOKALIKE, player);
                map.addPlayer(map.grid.x(cell), map.grid.y(cell), player);
            }
        }
    }
}
