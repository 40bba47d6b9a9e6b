/**
 * Runs a program over a suite, and reports the failures. {@link org.cub3d.tools.tester.SuiteRunner} lists the steps.
 * "The subject" is the school's description of the cub3D project.
 */
@NullMarked
package org.cub3d.tools.tester;

import org.jspecify.annotations.NullMarked;
