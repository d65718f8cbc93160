#include "language/stems.hpp"

#include <memory>
#include <new>

extern "C" {
#include <snowball/api.h>
// This needs the one above.
#include <snowball/english.h>
}

#include "language/plurals.hpp"

namespace twenty {
namespace {

std::string snowballStemOf(std::string_view word) {
    thread_local const std::unique_ptr<SN_env, void (*)(SN_env*)> stemmer(english_create_env(),
                                                                          english_close_env);
    const auto* letters = reinterpret_cast<const symbol*>(word.data());
    if (!stemmer || SN_set_current(stemmer.get(), static_cast<int>(word.size()), letters) != 0 ||
        english_stem(stemmer.get()) < 0)
        throw std::bad_alloc();
    return {reinterpret_cast<const char*>(stemmer->p), static_cast<std::size_t>(stemmer->l)};
}

} // namespace

std::string stemOf(std::string_view word) {
    // Questions ask about both clothes and cloth.
    if (word == "clothes" || word == "clothing")
        return "clothes";
    std::string stem = snowballStemOf(irregularSingularOf(word).value_or(word));
    // British spellings, but not "flour".
    if (stem.size() > 5 && stem.ends_with("our"))
        stem.erase(stem.size() - 2, 1);
    else if (stem.size() > 3 && stem.ends_with("tr"))
        stem.insert(stem.size() - 1, 1, 'e');
    return stem;
}

} // namespace twenty
