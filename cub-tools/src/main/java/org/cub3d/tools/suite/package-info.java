/**
 * The cases of {@code cub3D test}. {@link org.cub3d.tools.suite.StandardCases} lists the fixed ones, and
 * {@link org.cub3d.tools.suite.CaseGenerator} makes random ones. Our own validator decides what a parser must do with
 * each.
 */
@NullMarked
package org.cub3d.tools.suite;

import org.jspecify.annotations.NullMarked;
