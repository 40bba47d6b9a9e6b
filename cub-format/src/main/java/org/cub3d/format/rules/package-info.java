/**
 * One class for each rule, holding its check, messages, fix and explanation. {@link org.cub3d.format.rules.Checks} is
 * the index. This package is not API.
 */
@NullMarked
package org.cub3d.format.rules;

import org.jspecify.annotations.NullMarked;
