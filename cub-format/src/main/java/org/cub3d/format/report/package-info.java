/**
 * Formats results for output: JSON, SARIF, GitHub annotations, patches, the manual page of a rule, and the overview
 * picture, which {@link org.cub3d.format.report.OverviewPainter} draws. This package is not public API.
 */
@NullMarked
package org.cub3d.format.report;

import org.jspecify.annotations.NullMarked;
