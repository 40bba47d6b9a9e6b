package org.cub3d.format.recovery;

import java.text.Normalizer;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.syntax.ExtraCharacter;
import org.cub3d.format.syntax.RowStyle;

/**
 * Repairs characters that come from copying a map out of a web page or a chat. Zero-width characters are skipped, and
 * those that Unicode treats as variants of a space, 0 or 1, such as a no-break space, are read as that character.
 */
final class UnicodeLookalikes implements CharacterPass {
    @Override
    public void run(UnknownCharacters unknown) {
        for (ExtraCharacter character : unknown.undecided()) {
            if (RowStyle.isZeroWidth(character.codePoint)) {
                unknown.decide(character, ExtraCharacter.Meaning.INVISIBLE, Grid.FLOOR);
            } else if (character.codePoint > '~') {
                String normal = Normalizer.normalize(Character.toString(character.codePoint), Normalizer.Form.NFKC);
                if (normal.length() == 1 && " 01".contains(normal)) {
                    unknown.decide(character, ExtraCharacter.Meaning.LOOKALIKE, normal.charAt(0));
                }
            }
        }
    }
}
