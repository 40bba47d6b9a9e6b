/**
 * The code behind {@code cub3D test}, which runs another program over a suite of .cub files and checks that it accepts
 * the valid ones and refuses the invalid ones. This package is not API. The work has four stages:
 *
 * <ol>
 *   <li><b>Define the cases.</b> {@link StandardCases} lists the fixed cases and {@link CaseGenerator} makes random
 *       ones. Each is a {@link CaseDefinition}.
 *   <li><b>Write the suite.</b> {@link SuiteWriter} asks {@link CaseClassifier} what a parser must do with each case,
 *       and writes the resulting {@link SuiteCase} into a {@link SuiteFolder}.
 *   <li><b>Run the program.</b> {@link SuiteRunner} lists the steps. {@link ExternalProgram} starts one process for
 *       each case, and {@link RunResult} reads an {@link Answer} from its output and exit status.
 *   <li><b>Report.</b> {@link TextSummary} and {@link JsonSummary} format the {@link SuiteResult}.
 * </ol>
 *
 * <p>"The subject" is the school's description of the cub3D project.
 */
@NullMarked
package org.cub3d.format.tester;

import org.jspecify.annotations.NullMarked;
