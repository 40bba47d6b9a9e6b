package org.cub3d.swing.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;
import org.junit.jupiter.api.Test;

class TextOverlayTest {
    private static final long SECOND = 1_000_000_000;

    private final KeyTracker keyboard = new KeyTracker(control -> {});
    private final Pause pause = new Pause(() -> true);
    private final TextOverlay overlay = new TextOverlay(keyboard, pause);

    private Captions captions(String goal) {
        Scene scene = SceneBuilder.ofRows("111", "1N1", "111").goal(goal).build();
        return overlay.captions(scene, () -> "", List.of("E: open"));
    }

    @Test
    void aPauseShowsTheGoalAndHowToGoOnAndHidesThePrompt() {
        assertThat(captions("Escape")).isEqualTo(new Captions(List.of(), List.of(), List.of("E: open")));
        pause.toggle();
        assertThat(captions("Escape"))
                .isEqualTo(new Captions(List.of(), List.of("Paused", "Escape", "P: go on"), List.of()));
        pause.toggle();
        assertThat(pause.isOn()).isFalse();
    }

    @Test
    void losingTheFocusPausesUntilThePlayerIsBackButNeverHavingItDoesNot() {
        pause.watchFocus(false, SECOND);
        assertThat(pause.isOn()).isFalse();
        pause.watchFocus(true, SECOND);
        pause.watchFocus(false, SECOND);
        pause.watchFocus(true, SECOND);
        assertThat(captions("Escape").banner()).containsExactly("Paused", "Escape", "Click here, or move, to go on");
        pause.noticePlayer();
        assertThat(pause.isOn()).isFalse();
    }

    @Test
    void afterOnlyAMomentWithoutTheFocusTheGameGoesOnByItself() {
        pause.watchFocus(true, 0);
        pause.watchFocus(false, SECOND / 10);
        assertThat(pause.isOn()).isTrue();
        pause.watchFocus(true, SECOND / 10);
        assertThat(pause.isOn()).isFalse();
    }

    @Test
    void anErrorShowsInsteadOfTheGoal() {
        overlay.setBanner("No player");
        pause.toggle();
        assertThat(captions("Escape").banner()).containsExactly("Paused", "No player", "P: go on");
    }

    @Test
    void theHelpPausesAndLeavesOutWhatIsIgnored() {
        pause.toggleHelp();
        assertThat(pause.isOn()).isTrue();
        assertThat(captions("Escape").panel()).startsWith("Escape").anyMatch(line -> line.contains("sword"));
        keyboard.setIgnored(Control.SWING, true);
        assertThat(captions("Escape").panel()).noneMatch(line -> line.contains("sword"));
        pause.toggle();
        assertThat(pause.isOn()).isFalse();
    }

    @Test
    void aGoalStaysShortAndPrintable() {
        pause.toggle();
        assertThat(captions("Go \u202E" + "x".repeat(5000)).banner().get(1)).matches("Go +x{1,300}\\.\\.\\.");
    }
}
