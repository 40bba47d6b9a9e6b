/**
 * The parser tester, for use from Java. Start at {@link org.cub3d.tools.ParserTester}. The packages below are not API.
 */
@NullMarked
package org.cub3d.tools;

import org.jspecify.annotations.NullMarked;
