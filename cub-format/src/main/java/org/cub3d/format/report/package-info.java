/** Results as JSON, annotations, patches and pictures. Not API. */
@NullMarked
package org.cub3d.format.report;

import org.jspecify.annotations.NullMarked;
