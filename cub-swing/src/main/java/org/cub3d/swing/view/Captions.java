package org.cub3d.swing.view;

import java.util.List;

/**
 * The lines of text that are drawn over one frame. An empty list means that its box is not shown.
 *
 * @param panel the list of controls and the statistics, at the top right
 * @param banner a message in the middle of the view
 * @param prompt a notice or a door prompt, below the banner
 */
record Captions(List<String> panel, List<String> banner, List<String> prompt) {
    static final Captions NONE = new Captions(List.of(), List.of(), List.of());
}
