language: python
package: [posixpath, ntpath]
types:
  os#Paths: [^]
