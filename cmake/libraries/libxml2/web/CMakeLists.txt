# libxml2 for the page: its own build, less what no setting turns off and the game never reaches.
cmake_minimum_required(VERSION 3.25)
project(libxml2_for_page C)

add_subdirectory(${SOURCES} upstream)
get_target_property(files LibXml2 SOURCES)

include(../../leave_out.cmake)
# A DTD's content models compare names, never characters.
trim(${SOURCES} xmlregexp.c xmlRegCheckCharacter xmlFACompareRanges)
# Errors go to our handler, and are never printed.
trim(${SOURCES} error.c xmlFormatError)
# The DTD that a file names is never opened, and a file that declares an entity is refused. So no
# entity is ever kept, loaded or expanded. Only a pedantic parser checks xml:lang.
trim(${SOURCES} SAX2.c xmlSAX2ExternalSubset xmlSAX2ResolveEntity xmlSAX2EntityDecl)
trim(${SOURCES} parserInternals.c xmlNewEntityInputStream)
trim(${SOURCES} tree.c xmlStaticCopyNode)
trim(${SOURCES} parser.c
    xmlCtxtParseEntity xmlExpandPEsInEntityValue xmlCheckEntityInAttValue xmlCheckLanguageID)

set_target_properties(LibXml2 PROPERTIES SOURCES "${files}")
target_include_directories(LibXml2 PRIVATE ${SOURCES})
