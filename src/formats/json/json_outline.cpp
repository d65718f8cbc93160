#include <iterator>
#include <utility>

#define JSON_NO_IO
#include <nlohmann/json.hpp>

#include "formats/format_error.hpp"
#include "formats/json/json.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

struct Progress {
    std::size_t line = 1;
    std::size_t lineOfLastToken = 1;
    const char* at = nullptr;
};

// The parser tells no positions, so its input keeps count of them.
// NOLINTBEGIN(readability-identifier-naming): the standard and the parser fix these names
struct CountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    char operator*() const { return *at; }
    bool operator==(const CountingIterator& other) const { return at == other.at; }
    CountingIterator& operator++() {
        if (*at == '\n')
            ++progress->line;
        else if (*at != ' ' && *at != '\t')
            progress->lineOfLastToken = progress->line;
        progress->at = ++at;
        return *this;
    }

    const char* at;
    Progress* progress;
};

// The parser's events. With these it builds no values, and keeps only a bit for each level.
class Events {
public:
    Events(Outline& outline, const Progress& progress, std::string_view text)
        : outline_(outline), progress_(progress), text_(text) {}

    bool null() { return add(ItemKind::Literal, ""); }
    bool boolean(bool value) { return add(ItemKind::Literal, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) {
        return add(ItemKind::Literal, std::to_string(value));
    }
    bool number_unsigned(std::uint64_t value) {
        return add(ItemKind::Literal, std::to_string(value));
    }
    bool number_float(double, const std::string& text) { return add(ItemKind::Literal, text); }
    bool string(std::string& text) { return add(ItemKind::String, text); }
    static bool binary(nlohmann::json::binary_t&) { return false; }
    bool start_object(std::size_t) { return open(ItemKind::Object); }
    bool start_array(std::size_t) { return open(ItemKind::Array); }
    bool end_object() { return close(""); }
    bool end_array() { return close(""); }
    bool key(std::string& name) {
        key_ = name;
        return true;
    }

    [[noreturn]] bool parse_error(std::size_t, const std::string&, const std::exception& error) {
        const std::string_view taken =
            text_.substr(0, static_cast<std::size_t>(progress_.at - text_.data()));
        if ((taken.ends_with('}') || taken.ends_with(']')) &&
            trimmed(taken.substr(0, taken.size() - 1)).ends_with(','))
            throw FormatError(progress_.lineOfLastToken,
                              "the JSON has a comma before a closing bracket; remove the comma");
        std::string_view message = error.what();
        message = message.substr(0, message.find("; last read"));
        const std::size_t dash = message.find(" - ");
        message.remove_prefix(dash == std::string_view::npos ? message.find("] ") + 2 : dash + 3);
        const bool stops =
            taken.size() == text_.size() && message.find("; expected end") == message.npos;
        throw FormatError(progress_.lineOfLastToken,
                          "the JSON is not well formed (" + typedLine(message.substr(0, 120)) +
                              "); " +
                              (stops ? "the file may be cut short" : "mend it in an editor"));
    }
    // NOLINTEND(readability-identifier-naming)

private:
    bool open(ItemKind kind) {
        outline_.open(kind, key_, progress_.lineOfLastToken);
        return true;
    }
    bool close(std::string_view text) {
        outline_.close(text);
        return true;
    }
    bool add(ItemKind kind, std::string_view text) { return open(kind) && close(text); }

    Outline& outline_;
    const Progress& progress_;
    std::string_view text_;
    std::string key_;
};

} // namespace

Outline outlineOfJson(std::string_view text) {
    Outline outline;
    const char* const start = text.data();
    Progress progress{.at = start};
    const char* const end = start + text.size();
    Events events(outline, progress, text);
    // `json::sax_parse` does the same, but would compile in five binary formats beside.
    const auto input = [&] {
        return nlohmann::detail::input_adapter(CountingIterator{start, &progress},
                                               CountingIterator{end, &progress});
    };
    constexpr bool skipsComments = true;
    nlohmann::detail::parser<nlohmann::json, decltype(input())>(input(), nullptr, true,
                                                                skipsComments)
        .sax_parse(&events);
    return outline;
}

} // namespace twenty
