/** Tests someone else's parser: the cases, the runner and the report. Not API. */
@NullMarked
package org.cub3d.format.tester;

import org.jspecify.annotations.NullMarked;
