package org.cub3d.format.check;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.cub3d.format.Rule;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.syntax.Values;
import org.cub3d.format.texture.NamedTexture;
import org.jspecify.annotations.Nullable;

/**
 * Where a check puts the faults of its rule. A check does not know the dialect, so it says on what a fault depends:
 * each such method gives a view that adds to the same collection.
 */
public final class Faults {
    /** The readings in which a fault is one. */
    public enum Scope {
        ALWAYS,
        WITH_EXTENSIONS,
        WITHOUT_EXTENSIONS
    }

    /** When a fault is worth showing. */
    public enum Role {
        ORDINARY,
        /** Only if its rule is an error; otherwise a fault that follows from it says more. */
        ONLY_AS_ERROR,
        /** Only if the file is refused, and then in place of all the others. */
        ROOT
    }

    /** What some faults have in common. They are dropped where one of their causes is an error. */
    public record Group(Rule rule, Scope scope, Set<Rule> causes, Role role) {}

    /** The first faults of a group, not yet put into words, and how many it has in all. */
    public static final class Tally {
        public final List<Supplier<Fault>> first = new ArrayList<>();
        public int count;
    }

    private final Map<Group, Tally> found;
    private final int mostKept;
    private final Group group;
    private @Nullable Tally tally;

    public Faults(Map<Group, Tally> found, Rule rule, int mostKept) {
        this(found, mostKept, new Group(rule, Scope.ALWAYS, Set.of(), Role.ORDINARY));
    }

    private Faults(Map<Group, Tally> found, int mostKept, Group group) {
        this.found = found;
        this.mostKept = mostKept;
        this.group = group;
    }

    /** Faults can come by the million, so one is put into words only if it is shown. */
    public void add(Supplier<Fault> fault) {
        if (tally == null) {
            tally = found.computeIfAbsent(group, key -> new Tally());
        }
        if (tally.count++ < mostKept) {
            tally.first.add(fault);
        }
    }

    /** For faults only in {@code bonus} and {@code lenient}. */
    public Faults withExtensions() {
        return view(Scope.WITH_EXTENSIONS, group.causes, group.role);
    }

    /** For faults only in {@code pedantic} and {@code mandatory}. */
    public Faults withoutExtensions() {
        return view(Scope.WITHOUT_EXTENSIONS, group.causes, group.role);
    }

    /** For faults within a line: where the whole line is refused as an extension, they do not matter. */
    public Faults on(Entry entry) {
        return entry.isExtension() ? withExtensions() : this;
    }

    /** For faults of a texture: a path with more after it is not one that can be judged. */
    public Faults on(NamedTexture texture) {
        return on(texture.entry())
                .followingIf(
                        texture.entry().identifier() != Identifier.CELL && !Values.isOneWord(texture.path()),
                        Rule.EXTRA_VALUE);
    }

    /** For faults that may only follow from another, and so are dropped where that one is an error. */
    public Faults following(Rule cause) {
        Set<Rule> causes = EnumSet.of(cause);
        causes.addAll(group.causes);
        return view(group.scope, causes, group.role);
    }

    public Faults followingIf(boolean condition, Rule cause) {
        return condition ? following(cause) : this;
    }

    public Faults as(Role role) {
        return view(group.scope, group.causes, role);
    }

    private Faults view(Scope scope, Set<Rule> causes, Role role) {
        return new Faults(found, mostKept, new Group(group.rule, scope, causes, role));
    }
}
