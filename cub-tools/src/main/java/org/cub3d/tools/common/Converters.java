package org.cub3d.tools.common;

import java.util.Arrays;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.format.Dialect;
import org.cub3d.format.Rule;
import org.cub3d.format.Size;
import org.cub3d.raycast.Frame;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The picocli converters for option values. When a value is invalid, the error message says what was expected. */
public final class Converters {
    private Converters() {}

    static final class ToDialect implements ITypeConverter<Dialect> {
        @Override
        public Dialect convert(String value) {
            return oneOf(Dialect.values(), Dialect::code, value);
        }
    }

    public static final class ToRule implements ITypeConverter<Rule> {
        @Override
        public Rule convert(String value) {
            return oneOf(Rule.values(), Rule::code, value);
        }
    }

    static final class ToSize implements ITypeConverter<Size> {
        private static final String SIDE = "([1-9]\\d{0,4})";

        @Override
        public Size convert(String value) {
            Matcher sides = Pattern.compile(SIDE + "[xX]" + SIDE).matcher(value);
            if (sides.matches()) {
                Size size = new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
                if (Math.max(size.width(), size.height()) <= Frame.MAX_SIDE) {
                    return size;
                }
            }
            throw expected("a size such as 1280x720, with each side from 1 to " + Frame.MAX_SIDE, value);
        }
    }

    public static final class ToPose implements ITypeConverter<Pose> {
        @Override
        public Pose convert(String value) {
            try {
                double[] parts = Stream.of(value.split(",", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                if (parts.length == 3 && Arrays.stream(parts).allMatch(Double::isFinite)) {
                    return new Pose(parts[0], parts[1], parts[2]);
                }
                throw notAPose(value);
            } catch (NumberFormatException e) {
                throw notAPose(value);
            }
        }

        private static TypeConversionException notAPose(String value) {
            return expected("three numbers such as 2.5,1.5,90", value);
        }
    }

    private static <T> T oneOf(T[] choices, Function<T, String> code, String value) {
        for (T choice : choices) {
            if (code.apply(choice).equalsIgnoreCase(value.strip())) {
                return choice;
            }
        }
        throw expected(
                "one of " + String.join(", ", Arrays.stream(choices).map(code).toList()), value);
    }

    private static TypeConversionException expected(String what, String value) {
        return new TypeConversionException("'" + value + "' is not " + what);
    }
}
