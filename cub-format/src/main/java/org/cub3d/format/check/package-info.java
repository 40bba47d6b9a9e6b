/** What a rule's check is given, and what it gives back. Not API. */
@NullMarked
package org.cub3d.format.check;

import org.jspecify.annotations.NullMarked;
