# What `cmake --install` gives: the core as a package, the program with its decks, and licences.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/TwentyQuestions)
set(archive_dir ${CMAKE_INSTALL_LIBDIR}/twenty)
set(licence_dir ${CMAKE_INSTALL_DATADIR}/twenty/licences)

# Installs the licence of a library that was compiled into the user cache, beside its sources.
function(twenty_install_licence name file)
    get_target_property(sources twenty_dep::${name} TWENTY_SOURCES)
    if(sources)
        install(FILES ${sources}/${file} DESTINATION ${licence_dir} RENAME ${name}.txt)
    endif()
endfunction()

set(header_dir ${CMAKE_INSTALL_INCLUDEDIR}/twenty)
install(TARGETS twenty_language twenty_knowledge twenty_formats twenty_game twenty_editing
    EXPORT TwentyQuestions INCLUDES DESTINATION ${header_dir})
install(CODE "
    set(project \"${PROJECT_SOURCE_DIR}\")
    cmake_path(APPEND CMAKE_INSTALL_PREFIX \"${header_dir}\" OUTPUT_VARIABLE destination)
    include(\"${CMAKE_CURRENT_LIST_DIR}/install_headers.cmake\")")

# The core's archives need these. Our own builds of them go along; the system's stay put.
foreach(name utf8proc snowball libxml2)
    get_target_property(archive twenty_dep::${name} TWENTY_ARCHIVES)
    if(archive)
        install(FILES ${archive} DESTINATION ${archive_dir})
        cmake_path(GET archive FILENAME file)
        set(link_${name} "\${twenty_archive_dir}/${file}")
    else()
        get_target_property(link_${name} twenty_dep::${name} INTERFACE_LINK_LIBRARIES)
    endif()
endforeach()

install(EXPORT TwentyQuestions NAMESPACE twenty:: FILE targets.cmake DESTINATION ${package_dir})
configure_package_config_file(cmake/package_config.cmake.in TwentyQuestionsConfig.cmake
    INSTALL_DESTINATION ${package_dir} PATH_VARS archive_dir)
write_basic_package_version_file(TwentyQuestionsConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/TwentyQuestionsConfig.cmake
    ${PROJECT_BINARY_DIR}/TwentyQuestionsConfigVersion.cmake DESTINATION ${package_dir})

install(FILES LICENSE DESTINATION ${licence_dir} RENAME twenty-questions.txt)
twenty_install_licence(utf8proc LICENSE.md)
twenty_install_licence(snowball COPYING)
twenty_install_licence(libxml2 Copyright)
twenty_install_licence(json LICENSE.MIT)

if(TARGET twenty)
    install(TARGETS twenty)
    install(FILES web/animals.dtd DESTINATION ${CMAKE_INSTALL_DATADIR}/twenty)
    install(FILES ${TWENTY_SMALL_DECKS} ${PROJECT_BINARY_DIR}/decks/anything.deck
        ${PROJECT_BINARY_DIR}/decks/anything.about DESTINATION ${TWENTY_DECKS_DIR})
    file(CONFIGURE OUTPUT names.txt CONTENT [[
The names in decks/names.txt are the 2,000 most popular US baby names of 2005, from the
Social Security Administration. That data is in the public domain.
]])
    install(FILES ${PROJECT_BINARY_DIR}/names.txt DESTINATION ${licence_dir})
    twenty_install_licence(cli11 LICENSE)
    twenty_install_licence(zlib LICENSE)
    if(TWENTY_WORD_LIST)
        install(FILES ${TWENTY_WORD_LIST}/CREDIT DESTINATION ${licence_dir} RENAME rude-words.txt)
    endif()
endif()
