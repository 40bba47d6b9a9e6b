/**
 * Formats results as text: JSON, SARIF, GitHub annotations, patches and the manual page of a rule. This package is not
 * public API.
 */
@NullMarked
package org.cub3d.format.report;

import org.jspecify.annotations.NullMarked;
