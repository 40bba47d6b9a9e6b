package org.cub3d.tools.evaluation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.tools.memory.MemoryReport;
import org.cub3d.tools.output.Codes;
import org.cub3d.tools.report.ReportEntry;
import org.cub3d.tools.report.ReportEntry.Level;
import org.cub3d.tools.source.SourceLine;

/** All that an evaluation has found. One cause is one entry, even if it shows in several sections. */
public final class Evaluation {
    /** How a section ended. */
    enum Status {
        FAILED,
        NOT_CHECKED,
        NOTED,
        PASSED;

        String code() {
            return Codes.of(this);
        }

        String inWords() {
            return code().replace('-', ' ');
        }
    }

    /** An entry, and the sections in which it showed. */
    record Item(ReportEntry entry, EnumSet<Section> sections) {
        Section first() {
            return sections.iterator().next();
        }

        String heading() {
            return (sections.size() > 2 ? "" : first().title + ": ") + entry.heading();
        }
    }

    final Path project;

    private final Set<Part> parts;
    private final Set<String> setup = new LinkedHashSet<>();
    private final List<Item> items = new ArrayList<>();
    private boolean isUnbuilt;

    Evaluation(Path project, Set<Part> parts) {
        this.project = project;
        this.parts = EnumSet.copyOf(parts);
    }

    /** Adds a part that was not asked for, because its failure stops the others. */
    synchronized void include(Part part) {
        parts.add(part);
    }

    synchronized boolean includes(Part part) {
        return parts.contains(part);
    }

    /** Does nothing for a section that was not asked for. */
    synchronized void add(Section section, ReportEntry entry) {
        if (includes(section.part)) {
            items.stream()
                    .filter(item -> hasSameCause(item.entry, entry))
                    .findFirst()
                    .ifPresentOrElse(
                            item -> item.sections.add(section), () -> items.add(new Item(entry, EnumSet.of(section))));
        }
    }

    void add(Section section, List<ReportEntry> entries) {
        entries.forEach(entry -> add(section, entry));
    }

    /** Records that every section from one onward could not run. */
    void skipFrom(Section first, String reason, String... advice) {
        EnumSet.range(first, Section.FAILING_MALLOC)
                .forEach(section -> add(section, ReportEntry.of(Level.UNCHECKED, reason, advice)));
    }

    private static boolean hasSameCause(ReportEntry first, ReportEntry second) {
        Optional<String> place = MemoryReport.placeIn(first.stack()).map(SourceLine::toString);
        return first.level() == second.level()
                && (place.isPresent()
                        ? place.equals(MemoryReport.placeIn(second.stack()).map(SourceLine::toString))
                        : first.title().equals(second.title())
                                && (first.details().equals(second.details())
                                        || (!first.output().isEmpty()
                                                && first.output().equals(second.output()))));
    }

    void addSetup(List<String> sentences) {
        setup.addAll(sentences);
    }

    List<String> setup() {
        return List.copyOf(setup);
    }

    /** Returns the entries, worst first. Among equals the sections take turns, so that none can fill the screen. */
    List<Item> items() {
        return items.stream()
                .sorted(Comparator.<Item, Level>comparing(item -> item.entry.level())
                        .thenComparingLong(this::earlierOfItsKind)
                        .thenComparing(Item::first))
                .toList();
    }

    private long earlierOfItsKind(Item item) {
        return items.subList(0, items.indexOf(item)).stream()
                .filter(other -> other.first() == item.first() && other.entry.level() == item.entry.level())
                .count();
    }

    List<Section> sections() {
        return Stream.of(Section.values())
                .filter(section -> includes(section.part))
                .toList();
    }

    List<Section> sectionsThatAre(Status status) {
        return sections().stream()
                .filter(section -> statusOf(section) == status)
                .toList();
    }

    Status statusOf(Section section) {
        return items.stream()
                .filter(item -> item.sections.contains(section))
                .map(item -> switch (item.entry.level()) {
                    case CRASH, FAILURE -> Status.FAILED;
                    case UNCHECKED -> Status.NOT_CHECKED;
                    case NOTE -> Status.NOTED;
                })
                .min(Comparator.naturalOrder())
                .orElse(Status.PASSED);
    }

    String totals() {
        return ReportEntry.count(sections().size(), "section") + ": "
                + Stream.of(Status.PASSED, Status.FAILED, Status.NOTED, Status.NOT_CHECKED)
                        .map(status -> sectionsThatAre(status).size() + " " + status.inWords())
                        .collect(Collectors.joining(", "));
    }

    void markUnbuilt() {
        isUnbuilt = true;
    }

    /** A project that could not be built has not succeeded, even if that is not its fault. */
    public boolean hasFailures() {
        return isUnbuilt || !sectionsThatAre(Status.FAILED).isEmpty();
    }

    /** Returns true if an entry has a command that needs the copy of the project. */
    public boolean needsFiles() {
        return items.stream().anyMatch(item -> !item.entry.command().isEmpty());
    }
}
