/** One file for each rule: its check, messages, fixes and explanation. None knows the dialect. Not API. */
@NullMarked
package org.cub3d.format.rules;

import org.jspecify.annotations.NullMarked;
