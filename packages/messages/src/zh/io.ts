import type { Translation } from "../catalogue.ts";
import type { ioText as english } from "../en/io.ts";

export const ioText: Translation<typeof english> = {
  standardInput: "标准输入",
  pasteInput: "正在读取标准输入：请粘贴内容，然后按 Ctrl-D（Windows 上按 Ctrl-Z 再按回车）。",
  inFile: "{file}：{problem}",
  cannotRead: "无法读取 {file}：{cause}",
  cannotWrite: "无法写入 {file}：{cause}",
  cannotWriteOutput: "无法写出结果：{cause}",
  replacesInput: "{file} 是这条命令的输入，覆盖它会丢失其中的内容；请换一个文件名",
  isDirectory: "这是一个目录",
  fileTooLarge: "{file} 超过了 {limit} MiB 的上限",
  systemError:
    "{code, select, ENOENT {没有这个文件或目录} EACCES {权限不足} EPERM {不允许此操作} EISDIR {这是一个目录} ENOTDIR {路径中有一段不是目录} EEXIST {文件已存在} ENOSPC {磁盘空间不足} EROFS {文件系统是只读的} EFBIG {文件过大} ENAMETOOLONG {文件名过长} ELOOP {符号链接层数过多} other {{english}}}",
};
