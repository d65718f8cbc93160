#include "formats/text/decoding.hpp"

#ifndef TWENTY_ICU_NAME
constinit twenty::EncodingLibrary twenty::encodingLibrary;
#else
#include <memory>

#include <dlfcn.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

// ICU's own macros add its version to each function's name.
#define TWENTY_QUOTED(name) #name
#define TWENTY_ICU(function) reinterpret_cast<decltype(&(function))>(inIcu(TWENTY_QUOTED(function)))

namespace twenty {
namespace {

// ICU takes 40 MB of address space and few files need it, so the first of those loads it.
void* inIcu(const char* name) {
    static void* const asBuilt = dlopen(TWENTY_ICU_FOLDER "/" TWENTY_ICU_NAME, RTLD_LAZY);
    static void* const library = asBuilt ? asBuilt : dlopen(TWENTY_ICU_NAME, RTLD_LAZY);
    void* const function = library ? dlsym(library, name) : nullptr;
    if (!function)
        throw FormatError(0, "the file isn't UTF-8, and " TWENTY_ICU_NAME " can't be loaded");
    return function;
}

std::vector<std::string> detectByIcu(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const std::shared_ptr<UCharsetDetector> detector(TWENTY_ICU(ucsdet_open)(&status),
                                                     TWENTY_ICU(ucsdet_close));
    TWENTY_ICU(ucsdet_setText)(detector.get(), bytes.data(), static_cast<int>(bytes.size()),
                               &status);
    const UCharsetMatch* match = TWENTY_ICU(ucsdet_detect)(detector.get(), &status);
    if (!match)
        return {};
    return {TWENTY_ICU(ucsdet_getName)(match, &status),
            TWENTY_ICU(ucsdet_getLanguage)(match, &status)};
}

std::string convertByIcu(std::string_view bytes, const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const std::shared_ptr<UConverter> from(TWENTY_ICU(ucnv_open)(encoding.c_str(), &status),
                                           TWENTY_ICU(ucnv_close));
    TWENTY_ICU(ucnv_setToUCallBack)(from.get(), TWENTY_ICU(UCNV_TO_U_CALLBACK_STOP), nullptr,
                                    nullptr, nullptr, &status);
    // No byte gives more than three.
    std::string text(3 * bytes.size(), '\0');
    const int size = TWENTY_ICU(ucnv_toAlgorithmic)(UCNV_UTF8, from.get(), text.data(),
                                                    static_cast<int>(text.size()), bytes.data(),
                                                    static_cast<int>(bytes.size()), &status);
    return status > U_ZERO_ERROR ? "" : text.substr(0, static_cast<std::size_t>(size));
}

} // namespace

constinit EncodingLibrary encodingLibrary{detectByIcu, convertByIcu};

} // namespace twenty
#endif
