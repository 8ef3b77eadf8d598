include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/pq_simd)
install(TARGETS pq_simd EXPORT pq_simd)
install(DIRECTORY csrc/include/ TYPE INCLUDE)
install(EXPORT pq_simd NAMESPACE pq_simd:: FILE pq_simd-config.cmake DESTINATION ${package_folder})
# Before version 1, a minor version may break its callers.
write_basic_package_version_file(pq_simd-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/pq_simd-config-version.cmake DESTINATION ${package_folder})

# Its paths start from the file itself, so that they hold wherever the library is installed.
set(pkgconfig_folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH to_headers ${pkgconfig_folder} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
set(rings_library "")
if(PQS_RINGS AND NOT BUILD_SHARED_LIBS)
  set(rings_library " -lpq_simd_rings")
endif()
file(CONFIGURE OUTPUT pq_simd.pc @ONLY CONTENT [[
Name: pq_simd
Description: Post-quantum key encapsulation and signatures, vectorized
Version: @PROJECT_VERSION@
Cflags: -I${pcfiledir}/@to_headers@
Libs: -L${pcfiledir}/..@rings_library@ -lpq_simd
]])
install(FILES ${PROJECT_BINARY_DIR}/pq_simd.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
