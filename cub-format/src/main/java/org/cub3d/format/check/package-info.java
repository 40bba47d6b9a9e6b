/** What a rule's check receives, and how it reports problems. This package is not API. */
@NullMarked
package org.cub3d.format.check;

import org.jspecify.annotations.NullMarked;
