var GC=Object.defineProperty;var QC=Object.getOwnPropertyDescriptor;var v=(C,H,V,L)=>{for(var e=L>1?void 0:L?QC(H,V):H,r=C.length-1,t;r>=0;r--)(t=C[r])&&(e=(L?t(H,V,e):t(e))||e);return L&&e&&GC(H,V,e),e};var s2="M4.93,4.93C3.12,6.74 2,9.24 2,12C2,14.76 3.12,17.26 4.93,19.07L6.34,17.66C4.89,16.22 4,14.22 4,12C4,9.79 4.89,7.78 6.34,6.34L4.93,4.93M19.07,4.93L17.66,6.34C19.11,7.78 20,9.79 20,12C20,14.22 19.11,16.22 17.66,17.66L19.07,19.07C20.88,17.26 22,14.76 22,12C22,9.24 20.88,6.74 19.07,4.93M7.76,7.76C6.67,8.85 6,10.35 6,12C6,13.65 6.67,15.15 7.76,16.24L9.17,14.83C8.45,14.11 8,13.11 8,12C8,10.89 8.45,9.89 9.17,9.17L7.76,7.76M16.24,7.76L14.83,9.17C15.55,9.89 16,10.89 16,12C16,13.11 15.55,14.11 14.83,14.83L16.24,16.24C17.33,15.15 18,13.65 18,12C18,10.35 17.33,8.85 16.24,7.76M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10Z";var $3="M20.84 22.73L12.1 14C12.06 14 12.03 14 12 14C10.9 14 10 13.11 10 12C10 11.97 10 11.94 10 11.9L8.4 10.29C8.15 10.81 8 11.38 8 12C8 13.11 8.45 14.11 9.17 14.83L7.76 16.24C6.67 15.15 6 13.65 6 12C6 10.83 6.34 9.74 6.93 8.82L5.5 7.37C4.55 8.67 4 10.27 4 12C4 14.22 4.89 16.22 6.34 17.66L4.93 19.07C3.12 17.26 2 14.76 2 12C2 9.72 2.77 7.63 4.06 5.95L1.11 3L2.39 1.73L22.11 21.46L20.84 22.73M15.93 12.73L17.53 14.33C17.83 13.61 18 12.83 18 12C18 10.35 17.33 8.85 16.24 7.76L14.83 9.17C15.55 9.89 16 10.89 16 12C16 12.25 15.97 12.5 15.93 12.73M19.03 15.83L20.5 17.28C21.44 15.75 22 13.94 22 12C22 9.24 20.88 6.74 19.07 4.93L17.66 6.34C19.11 7.78 20 9.79 20 12C20 13.39 19.65 14.7 19.03 15.83Z",r9="M16 12C16 10.89 15.55 9.89 14.83 9.17L16.24 7.76C17.33 8.85 18 10.35 18 12C17.28 12 16.6 12.13 15.96 12.36C15.97 12.24 16 12.12 16 12M20 12.34C20.68 12.59 21.33 12.96 21.88 13.43C21.95 12.96 22 12.5 22 12C22 9.24 20.88 6.74 19.07 4.93L17.66 6.34C19.11 7.78 20 9.79 20 12C20 12.12 20 12.23 20 12.34M12 10C10.9 10 10 10.9 10 12S10.9 14 12 14 14 13.1 14 12 13.1 10 12 10M6.34 6.34L4.93 4.93C3.12 6.74 2 9.24 2 12S3.12 17.26 4.93 19.07L6.34 17.66C4.89 16.22 4 14.22 4 12C4 9.79 4.89 7.78 6.34 6.34M7.76 7.76C6.67 8.85 6 10.35 6 12S6.67 15.15 7.76 16.24L9.17 14.83C8.45 14.11 8 13.11 8 12S8.45 9.89 9.17 9.17L7.76 7.76M19 14H17V17H14V19H17V22H19V19H22V17H19V14Z";var t9="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z";var E3="M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16";var M9="M16.61 15.15C16.15 15.15 15.77 14.78 15.77 14.32S16.15 13.5 16.61 13.5H16.61C17.07 13.5 17.45 13.86 17.45 14.32C17.45 14.78 17.07 15.15 16.61 15.15M7.41 15.15C6.95 15.15 6.57 14.78 6.57 14.32C6.57 13.86 6.95 13.5 7.41 13.5H7.41C7.87 13.5 8.24 13.86 8.24 14.32C8.24 14.78 7.87 15.15 7.41 15.15M16.91 10.14L18.58 7.26C18.67 7.09 18.61 6.88 18.45 6.79C18.28 6.69 18.07 6.75 18 6.92L16.29 9.83C14.95 9.22 13.5 8.9 12 8.91C10.47 8.91 9 9.24 7.73 9.82L6.04 6.91C5.95 6.74 5.74 6.68 5.57 6.78C5.4 6.87 5.35 7.08 5.44 7.25L7.1 10.13C4.25 11.69 2.29 14.58 2 18H22C21.72 14.59 19.77 11.7 16.91 10.14H16.91Z";var i9="M18.71,19.5C17.88,20.74 17,21.95 15.66,21.97C14.32,22 13.89,21.18 12.37,21.18C10.84,21.18 10.37,21.95 9.1,22C7.79,22.05 6.8,20.68 5.96,19.47C4.25,17 2.94,12.45 4.7,9.39C5.57,7.87 7.13,6.91 8.82,6.88C10.1,6.86 11.32,7.75 12.11,7.75C12.89,7.75 14.37,6.68 15.92,6.84C16.57,6.87 18.39,7.1 19.56,8.82C19.47,8.88 17.39,10.1 17.41,12.63C17.44,15.65 20.06,16.66 20.09,16.67C20.06,16.74 19.67,18.11 18.71,19.5M13,3.5C13.73,2.67 14.94,2.04 15.94,2C16.07,3.17 15.6,4.35 14.9,5.19C14.21,6.04 13.07,6.7 11.95,6.61C11.8,5.46 12.36,4.26 13,3.5Z";var D3="M17,19H7V5H17M17,1H7C5.89,1 5,1.89 5,3V21A2,2 0 0,0 7,23H17A2,2 0 0,0 19,21V3C19,1.89 18.1,1 17,1Z";var o9="M22,21H2V3H4V19H6V10H10V19H12V6H16V19H18V14H22V21Z";var a9="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z";var I3="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M10 17L5 12L6.41 10.59L10 14.17L17.59 6.58L19 8L10 17Z",n9="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z",N3="M23,12L20.56,9.22L20.9,5.54L17.29,4.72L15.4,1.54L12,3L8.6,1.54L6.71,4.72L3.1,5.53L3.44,9.21L1,12L3.44,14.78L3.1,18.47L6.71,19.29L8.6,22.47L12,21L15.4,22.46L17.29,19.28L20.9,18.46L20.56,14.78L23,12M10,17L6,13L7.41,11.59L10,14.17L16.59,7.58L18,9L10,17Z";var B2="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z";var A9="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z";var d9="M10.07,14.27C10.57,14.03 11.16,14.25 11.4,14.75L13.7,19.74L15.5,18.89L13.19,13.91C12.95,13.41 13.17,12.81 13.67,12.58L13.95,12.5L16.25,12.05L8,5.12V15.9L9.82,14.43L10.07,14.27M13.64,21.97C13.14,22.21 12.54,22 12.31,21.5L10.13,16.76L7.62,18.78C7.45,18.92 7.24,19 7,19A1,1 0 0,1 6,18V3A1,1 0 0,1 7,2C7.24,2 7.47,2.09 7.64,2.23L7.65,2.22L19.14,11.86C19.57,12.22 19.62,12.85 19.27,13.27C19.12,13.45 18.91,13.57 18.7,13.61L15.54,14.23L17.74,18.96C18,19.46 17.76,20.05 17.26,20.28L13.64,21.97Z";var W3="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z";var z3="M8,3C6.89,3 6,3.89 6,5V21H18V5C18,3.89 17.11,3 16,3H8M8,5H16V19H8V5M13,11V13H15V11H13Z";var p9="M16,12A2,2 0 0,1 18,10A2,2 0 0,1 20,12A2,2 0 0,1 18,14A2,2 0 0,1 16,12M10,12A2,2 0 0,1 12,10A2,2 0 0,1 14,12A2,2 0 0,1 12,14A2,2 0 0,1 10,12M4,12A2,2 0 0,1 6,10A2,2 0 0,1 8,12A2,2 0 0,1 6,14A2,2 0 0,1 4,12Z";var l9="M14 2H6C4.89 2 4 2.9 4 4V20C4 21.11 4.89 22 6 22H18C19.11 22 20 21.11 20 20V8L14 2M18 20H6V4H13V9H18V20M15 11.93V19H7.93L10.05 16.88L7.22 14.05L10.05 11.22L12.88 14.05L15 11.93Z";var s9="M17 4H20C21.1 4 22 4.9 22 6V8H20V6H17V4M4 8V6H7V4H4C2.9 4 2 4.9 2 6V8H4M20 16V18H17V20H20C21.1 20 22 19.1 22 18V16H20M7 18H4V16H2V18C2 19.1 2.9 20 4 20H7V18M16 10V14H8V10H16M18 8H6V16H18V8Z";var m9="M14.4,6H20V16H13L12.6,14H7V21H5V4H14L14.4,6M14,14H16V12H18V10H16V8H14V10L13,8V6H11V8H9V6H7V8H9V10H7V12H9V10H11V12H13V10L14,12V14M11,10V8H13V10H11M14,10H16V12H14V10Z";var m2="M10,5V10H9V5H5V13H9V12H10V17H9V14H5V19H12V17H13V19H19V17H21V21H3V3H21V15H19V10H13V15H12V9H19V5H10Z";var v9="M19,19H5V5H19M19,3H5A2,2 0 0,0 3,5V19A2,2 0 0,0 5,21H19A2,2 0 0,0 21,19V5A2,2 0 0,0 19,3M13.96,12.29L11.21,15.83L9.25,13.47L6.5,17H17.5L13.96,12.29Z";var u9="M11,9H13V7H11M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M11,17H13V11H11V17Z";var c9="M12,18.54L19.37,12.8L21,14.07L12,21.07L3,14.07L4.62,12.81L12,18.54M12,16L3,9L12,2L21,9L12,16M12,4.53L6.26,9L12,13.47L17.74,9L12,4.53Z";var x9="M20,11H23V13H20V11M1,11H4V13H1V11M13,1V4H11V1H13M4.92,3.5L7.05,5.64L5.63,7.05L3.5,4.93L4.92,3.5M16.95,5.63L19.07,3.5L20.5,4.93L18.37,7.05L16.95,5.63M12,6A6,6 0 0,1 18,12C18,14.22 16.79,16.16 15,17.2V19A1,1 0 0,1 14,20H10A1,1 0 0,1 9,19V17.2C7.21,16.16 6,14.22 6,12A6,6 0 0,1 12,6M14,21V22A1,1 0 0,1 13,23H11A1,1 0 0,1 10,22V21H14M11,18H13V15.87C14.73,15.43 16,13.86 16,12A4,4 0 0,0 12,8A4,4 0 0,0 8,12C8,13.86 9.27,15.43 11,15.87V18Z";var h9="M12 2C8.14 2 5 5.14 5 9C5 14.25 12 22 12 22S19 14.25 19 9C19 5.14 15.86 2 12 2M12 4C13.1 4 14 4.9 14 6C14 7.11 13.1 8 12 8S10 7.11 10 6C10 4.9 10.9 4 12 4M12 14C10.33 14 8.86 13.15 8 11.85C8 10.53 10.67 9.8 12 9.8S16 10.53 16 11.85C15.14 13.15 13.67 14 12 14Z";var Z9="M12 4C14.8 4 17 6.2 17 9C17 11.9 14.1 16.2 12 18.9C9.9 16.2 7 11.9 7 9C7 6.2 9.2 4 12 4M12 2C8.1 2 5 5.1 5 9C5 14.2 12 22 12 22S19 14.2 19 9C19 5.1 15.9 2 12 2M11.3 14L16.2 9L14.8 7.6L11.3 11.2L9.7 9.6L8.3 11L11.3 14Z";var f9="M12,6.5A2.5,2.5 0 0,1 14.5,9A2.5,2.5 0 0,1 12,11.5A2.5,2.5 0 0,1 9.5,9A2.5,2.5 0 0,1 12,6.5M12,2A7,7 0 0,1 19,9C19,14.25 12,22 12,22C12,22 5,14.25 5,9A7,7 0 0,1 12,2M12,4A5,5 0 0,0 7,9C7,10 7,12 12,18.71C17,12 17,10 17,9A5,5 0 0,0 12,4Z",S9="M18,15A3,3 0 0,1 21,18A3,3 0 0,1 18,21C16.69,21 15.58,20.17 15.17,19H14V17H15.17C15.58,15.83 16.69,15 18,15M18,17A1,1 0 0,0 17,18A1,1 0 0,0 18,19A1,1 0 0,0 19,18A1,1 0 0,0 18,17M18,8A1.43,1.43 0 0,0 19.43,6.57C19.43,5.78 18.79,5.14 18,5.14C17.21,5.14 16.57,5.78 16.57,6.57A1.43,1.43 0 0,0 18,8M18,2.57A4,4 0 0,1 22,6.57C22,9.56 18,14 18,14C18,14 14,9.56 14,6.57A4,4 0 0,1 18,2.57M8.83,17H10V19H8.83C8.42,20.17 7.31,21 6,21A3,3 0 0,1 3,18C3,16.69 3.83,15.58 5,15.17V14H7V15.17C7.85,15.47 8.53,16.15 8.83,17M6,17A1,1 0 0,0 5,18A1,1 0 0,0 6,19A1,1 0 0,0 7,18A1,1 0 0,0 6,17M6,3A3,3 0 0,1 9,6C9,7.31 8.17,8.42 7,8.83V10H5V8.83C3.83,8.42 3,7.31 3,6A3,3 0 0,1 6,3M6,5A1,1 0 0,0 5,6A1,1 0 0,0 6,7A1,1 0 0,0 7,6A1,1 0 0,0 6,5M11,19V17H13V19H11M7,13H5V11H7V13Z";var g9="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z";var O9="M19,13H5V11H19V13Z";var r5="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z";var y9="M20.84 22.73L15.31 17.2L14.5 18V21H9.5V18L6 14.5V9C6 8.7 6.1 8.41 6.25 8.14L1.11 3L2.39 1.73L22.11 21.46L20.84 22.73M18 14.5V9C18 8 17 7 16 7V3H14V7H10.2L17.85 14.65L18 14.5M10 3H8V4.8L10 6.8V3Z";var w9="M7.5,10.5A1.5,1.5 0 0,1 9,12A1.5,1.5 0 0,1 7.5,13.5C6.66,13.5 6,12.83 6,12A1.5,1.5 0 0,1 7.5,10.5M16.5,10.5A1.5,1.5 0 0,1 18,12A1.5,1.5 0 0,1 16.5,13.5A1.5,1.5 0 0,1 15,12A1.5,1.5 0 0,1 16.5,10.5M4.22,2H19.78C21,2 22,3 22,4.22V19.78A2.22,2.22 0 0,1 19.78,22H4.22C3,22 2,21 2,19.78V4.22A2.22,2.22 0 0,1 4.22,2M12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4Z";var b9="M18.4,10.6C16.55,9 14.15,8 11.5,8C6.85,8 2.92,11.03 1.54,15.22L3.9,16C4.95,12.81 7.95,10.5 11.5,10.5C13.45,10.5 15.23,11.22 16.62,12.38L13,16H22V7L18.4,10.6Z";var k9="M17.65,6.35C16.2,4.9 14.21,4 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20C15.73,20 18.84,17.45 19.73,14H17.65C16.83,16.33 14.61,18 12,18A6,6 0 0,1 6,12A6,6 0 0,1 12,6C13.66,6 15.14,6.69 16.22,7.78L13,11H20V4L17.65,6.35Z";var P9="M16.89,15.5L18.31,16.89C19.21,15.73 19.76,14.39 19.93,13H17.91C17.77,13.87 17.43,14.72 16.89,15.5M13,17.9V19.92C14.39,19.75 15.74,19.21 16.9,18.31L15.46,16.87C14.71,17.41 13.87,17.76 13,17.9M19.93,11C19.76,9.61 19.21,8.27 18.31,7.11L16.89,8.53C17.43,9.28 17.77,10.13 17.91,11M15.55,5.55L11,1V4.07C7.06,4.56 4,7.92 4,12C4,16.08 7.05,19.44 11,19.93V17.91C8.16,17.43 6,14.97 6,12C6,9.03 8.16,6.57 11,6.09V10L15.55,5.55Z";var U3="M1.39,18.36L3.16,16.6L4.58,18L5.64,16.95L4.22,15.54L5.64,14.12L8.11,16.6L9.17,15.54L6.7,13.06L8.11,11.65L9.53,13.06L10.59,12L9.17,10.59L10.59,9.17L13.06,11.65L14.12,10.59L11.65,8.11L13.06,6.7L14.47,8.11L15.54,7.05L14.12,5.64L15.54,4.22L18,6.7L19.07,5.64L16.6,3.16L18.36,1.39L22.61,5.64L5.64,22.61L1.39,18.36Z";var v2="M21 9V7C21 5.35 19.65 4 18 4H14C13.23 4 12.53 4.3 12 4.78C11.47 4.3 10.77 4 10 4H6C4.35 4 3 5.35 3 7V9C1.35 9 0 10.35 0 12V17C0 18.65 1.35 20 3 20V22H5V20H19V22H21V20C22.65 20 24 18.65 24 17V12C24 10.35 22.65 9 21 9M14 6H18C18.55 6 19 6.45 19 7V9.78C18.39 10.33 18 11.12 18 12V14H13V7C13 6.45 13.45 6 14 6M5 7C5 6.45 5.45 6 6 6H10C10.55 6 11 6.45 11 7V14H6V12C6 11.12 5.61 10.33 5 9.78V7M22 17C22 17.55 21.55 18 21 18H3C2.45 18 2 17.55 2 17V12C2 11.45 2.45 11 3 11S4 11.45 4 12V16H20V12C20 11.45 20.45 11 21 11S22 11.45 22 12V17Z";var T9="M15,5V9H11V13H7V17H3V20H10V16H14V12H18V8H22V5H15Z";var B9="M15 6H22V9H18V13H14V17H10V21H3V18H7V14H11V10H15V6M4.83 8.34L10.34 2.83L12.17 4.66L6.66 10.17L8.5 12H3V6.5L4.83 8.34Z",_9="M15 6H22V9H18V13H14V17H10V21H3V18H7V14H11V10H15V6M10.17 6.66L4.66 12.17L2.83 10.34L8.34 4.83L6.5 3H12V8.5L10.17 6.66Z";var R9="M21.41 11.58L12.41 2.58A2 2 0 0 0 11 2H4A2 2 0 0 0 2 4V11A2 2 0 0 0 2.59 12.42L11.59 21.42A2 2 0 0 0 13 22A2 2 0 0 0 14.41 21.41L21.41 14.41A2 2 0 0 0 22 13A2 2 0 0 0 21.41 11.58M13 20L4 11V4H11L20 13M6.5 5A1.5 1.5 0 1 1 5 6.5A1.5 1.5 0 0 1 6.5 5Z";var t5="M20 2H4C2.9 2 2 2.9 2 4V20C2 21.11 2.9 22 4 22H20C21.11 22 22 21.11 22 20V4C22 2.9 21.11 2 20 2M4 6L6 4H10.9L4 10.9V6M4 13.7L13.7 4H18.6L4 18.6V13.7M20 18L18 20H13.1L20 13.1V18M20 10.3L10.3 20H5.4L20 5.4V10.3Z";var F9="M2 12H4V17H20V12H22V17C22 18.11 21.11 19 20 19H4C2.9 19 2 18.11 2 17V12M12 15L17.55 9.54L16.13 8.13L13 11.25V2H11V11.25L7.88 8.13L6.46 9.55L12 15Z",$9="M2 12H4V17H20V12H22V17C22 18.11 21.11 19 20 19H4C2.9 19 2 18.11 2 17V12M12 2L6.46 7.46L7.88 8.88L11 5.75V15H13V5.75L16.13 8.88L17.55 7.45L12 2Z";var E9="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z";var G3="M9,16V10H5L12,3L19,10H15V16H9M5,20V18H19V20H5Z";var D9="M2,4H8V6H16V4H22V10H20V14H22V20H16V18H8V20H2V14H4V10H2V4M16,10V8H8V10H6V14H8V16H16V14H18V10H16M4,6V8H6V6H4M18,6V8H20V6H18M4,16V18H6V16H4M18,16V18H20V16H18Z";var I9="M19,5V7H15V5H19M9,5V11H5V5H9M19,13V19H15V13H19M9,17V19H5V17H9M21,3H13V9H21V3M11,3H3V13H11V3M21,11H13V21H21V11M11,15H3V21H11V15Z";var u2="M14.12,10H19V8.2H15.38L13.38,4.87C13.08,4.37 12.54,4.03 11.92,4.03C11.74,4.03 11.58,4.06 11.42,4.11L6,5.8V11H7.8V7.33L9.91,6.67L6,22H7.8L10.67,13.89L13,17V22H14.8V15.59L12.31,11.05L13.04,8.18M14,3.8C15,3.8 15.8,3 15.8,2C15.8,1 15,0.2 14,0.2C13,0.2 12.2,1 12.2,2C12.2,3 13,3.8 14,3.8Z";var N9="M12,21L15.6,16.2C14.6,15.45 13.35,15 12,15C10.65,15 9.4,15.45 8.4,16.2L12,21M12,3C7.95,3 4.21,4.34 1.2,6.6L3,9C5.5,7.12 8.62,6 12,6C15.38,6 18.5,7.12 21,9L22.8,6.6C19.79,4.34 16.05,3 12,3M12,9C9.3,9 6.81,9.89 4.8,11.4L6.6,13.8C8.1,12.67 9.97,12 12,12C14.03,12 15.9,12.67 17.4,13.8L19.2,11.4C17.19,9.89 14.7,9 12,9Z";var Q3=globalThis,q3=Q3.ShadowRoot&&(Q3.ShadyCSS===void 0||Q3.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,D7=Symbol(),W9=new WeakMap,j5=class{constructor(H,V,L){if(this._$cssResult$=!0,L!==D7)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=V}get styleSheet(){let H=this.o,V=this.t;if(q3&&H===void 0){let L=V!==void 0&&V.length===1;L&&(H=W9.get(V)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),L&&W9.set(V,H))}return H}toString(){return this.cssText}},z9=C=>new j5(typeof C=="string"?C:C+"",void 0,D7),b=(C,...H)=>{let V=C.length===1?C[0]:H.reduce((L,e,r)=>L+(t=>{if(t._$cssResult$===!0)return t.cssText;if(typeof t=="number")return t;throw Error("Value passed to 'css' function must be a 'css' function result: "+t+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(e)+C[r+1],C[0]);return new j5(V,C,D7)},U9=(C,H)=>{if(q3)C.adoptedStyleSheets=H.map(V=>V instanceof CSSStyleSheet?V:V.styleSheet);else for(let V of H){let L=document.createElement("style"),e=Q3.litNonce;e!==void 0&&L.setAttribute("nonce",e),L.textContent=V.cssText,C.appendChild(L)}},I7=q3?C=>C:C=>C instanceof CSSStyleSheet?(H=>{let V="";for(let L of H.cssRules)V+=L.cssText;return z9(V)})(C):C;var{is:qC,defineProperty:KC,getOwnPropertyDescriptor:XC,getOwnPropertyNames:jC,getOwnPropertySymbols:YC,getPrototypeOf:JC}=Object,K3=globalThis,G9=K3.trustedTypes,CH=G9?G9.emptyScript:"",HH=K3.reactiveElementPolyfillSupport,Y5=(C,H)=>C,J5={toAttribute(C,H){switch(H){case Boolean:C=C?CH:null;break;case Object:case Array:C=C==null?C:JSON.stringify(C)}return C},fromAttribute(C,H){let V=C;switch(H){case Boolean:V=C!==null;break;case Number:V=C===null?null:Number(C);break;case Object:case Array:try{V=JSON.parse(C)}catch{V=null}}return V}},X3=(C,H)=>!qC(C,H),Q9={attribute:!0,type:String,converter:J5,reflect:!1,useDefault:!1,hasChanged:X3};Symbol.metadata??=Symbol("metadata"),K3.litPropertyMetadata??=new WeakMap;var C2=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,V=Q9){if(V.state&&(V.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((V=Object.create(V)).wrapped=!0),this.elementProperties.set(H,V),!V.noAccessor){let L=Symbol(),e=this.getPropertyDescriptor(H,L,V);e!==void 0&&KC(this.prototype,H,e)}}static getPropertyDescriptor(H,V,L){let{get:e,set:r}=XC(this.prototype,H)??{get(){return this[V]},set(t){this[V]=t}};return{get:e,set(t){let M=e?.call(this);r?.call(this,t),this.requestUpdate(H,M,L)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??Q9}static _$Ei(){if(this.hasOwnProperty(Y5("elementProperties")))return;let H=JC(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(Y5("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(Y5("properties"))){let V=this.properties,L=[...jC(V),...YC(V)];for(let e of L)this.createProperty(e,V[e])}let H=this[Symbol.metadata];if(H!==null){let V=litPropertyMetadata.get(H);if(V!==void 0)for(let[L,e]of V)this.elementProperties.set(L,e)}this._$Eh=new Map;for(let[V,L]of this.elementProperties){let e=this._$Eu(V,L);e!==void 0&&this._$Eh.set(e,V)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let V=[];if(Array.isArray(H)){let L=new Set(H.flat(1/0).reverse());for(let e of L)V.unshift(I7(e))}else H!==void 0&&V.push(I7(H));return V}static _$Eu(H,V){let L=V.attribute;return L===!1?void 0:typeof L=="string"?L:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,V=this.constructor.elementProperties;for(let L of V.keys())this.hasOwnProperty(L)&&(H.set(L,this[L]),delete this[L]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return U9(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,V,L){this._$AK(H,L)}_$ET(H,V){let L=this.constructor.elementProperties.get(H),e=this.constructor._$Eu(H,L);if(e!==void 0&&L.reflect===!0){let r=(L.converter?.toAttribute!==void 0?L.converter:J5).toAttribute(V,L.type);this._$Em=H,r==null?this.removeAttribute(e):this.setAttribute(e,r),this._$Em=null}}_$AK(H,V){let L=this.constructor,e=L._$Eh.get(H);if(e!==void 0&&this._$Em!==e){let r=L.getPropertyOptions(e),t=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:J5;this._$Em=e;let M=t.fromAttribute(V,r.type);this[e]=M??this._$Ej?.get(e)??M,this._$Em=null}}requestUpdate(H,V,L,e=!1,r){if(H!==void 0){let t=this.constructor;if(e===!1&&(r=this[H]),L??=t.getPropertyOptions(H),!((L.hasChanged??X3)(r,V)||L.useDefault&&L.reflect&&r===this._$Ej?.get(H)&&!this.hasAttribute(t._$Eu(H,L))))return;this.C(H,V,L)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,V,{useDefault:L,reflect:e,wrapped:r},t){L&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,t??V??this[H]),r!==!0||t!==void 0)||(this._$AL.has(H)||(this.hasUpdated||L||(V=void 0),this._$AL.set(H,V)),e===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(V){Promise.reject(V)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[e,r]of this._$Ep)this[e]=r;this._$Ep=void 0}let L=this.constructor.elementProperties;if(L.size>0)for(let[e,r]of L){let{wrapped:t}=r,M=this[e];t!==!0||this._$AL.has(e)||M===void 0||this.C(e,void 0,r,M)}}let H=!1,V=this._$AL;try{H=this.shouldUpdate(V),H?(this.willUpdate(V),this._$EO?.forEach(L=>L.hostUpdate?.()),this.update(V)):this._$EM()}catch(L){throw H=!1,this._$EM(),L}H&&this._$AE(V)}willUpdate(H){}_$AE(H){this._$EO?.forEach(V=>V.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(V=>this._$ET(V,this[V])),this._$EM()}updated(H){}firstUpdated(H){}};C2.elementStyles=[],C2.shadowRootOptions={mode:"open"},C2[Y5("elementProperties")]=new Map,C2[Y5("finalized")]=new Map,HH?.({ReactiveElement:C2}),(K3.reactiveElementVersions??=[]).push("2.1.2");var W7=globalThis,q9=C=>C,j3=W7.trustedTypes,K9=j3?j3.createPolicy("lit-html",{createHTML:C=>C}):void 0,z7="$lit$",H2=`lit$${Math.random().toFixed(9).slice(2)}$`,U7="?"+H2,VH=`<${U7}>`,F2=document,H3=()=>F2.createComment(""),V3=C=>C===null||typeof C!="object"&&typeof C!="function",G7=Array.isArray,H6=C=>G7(C)||typeof C?.[Symbol.iterator]=="function",N7=`[ 	
\f\r]`,C3=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,X9=/-->/g,j9=/>/g,_2=RegExp(`>|${N7}(?:([^\\s"'>=/]+)(${N7}*=${N7}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Y9=/'/g,J9=/"/g,V6=/^(?:script|style|textarea|title)$/i,Q7=C=>(H,...V)=>({_$litType$:C,strings:H,values:V}),n=Q7(1),V1=Q7(2),tM=Q7(3),L1=Symbol.for("lit-noChange"),s=Symbol.for("lit-nothing"),C6=new WeakMap,R2=F2.createTreeWalker(F2,129);function L6(C,H){if(!G7(C)||!C.hasOwnProperty("raw"))throw Error("invalid template strings array");return K9!==void 0?K9.createHTML(H):H}var e6=(C,H)=>{let V=C.length-1,L=[],e,r=H===2?"<svg>":H===3?"<math>":"",t=C3;for(let M=0;M<V;M++){let i=C[M],o,a,A=-1,d=0;for(;d<i.length&&(t.lastIndex=d,a=t.exec(i),a!==null);)d=t.lastIndex,t===C3?a[1]==="!--"?t=X9:a[1]!==void 0?t=j9:a[2]!==void 0?(V6.test(a[2])&&(e=RegExp("</"+a[2],"g")),t=_2):a[3]!==void 0&&(t=_2):t===_2?a[0]===">"?(t=e??C3,A=-1):a[1]===void 0?A=-2:(A=t.lastIndex-a[2].length,o=a[1],t=a[3]===void 0?_2:a[3]==='"'?J9:Y9):t===J9||t===Y9?t=_2:t===X9||t===j9?t=C3:(t=_2,e=void 0);let p=t===_2&&C[M+1].startsWith("/>")?" ":"";r+=t===C3?i+VH:A>=0?(L.push(o),i.slice(0,A)+z7+i.slice(A)+H2+p):i+H2+(A===-2?M:p)}return[L6(C,r+(C[V]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),L]},L3=class C{constructor({strings:H,_$litType$:V},L){let e;this.parts=[];let r=0,t=0,M=H.length-1,i=this.parts,[o,a]=e6(H,V);if(this.el=C.createElement(o,L),R2.currentNode=this.el.content,V===2||V===3){let A=this.el.content.firstChild;A.replaceWith(...A.childNodes)}for(;(e=R2.nextNode())!==null&&i.length<M;){if(e.nodeType===1){if(e.hasAttributes())for(let A of e.getAttributeNames())if(A.endsWith(z7)){let d=a[t++],p=e.getAttribute(A).split(H2),m=/([.?@])?(.*)/.exec(d);i.push({type:1,index:r,name:m[2],strings:p,ctor:m[1]==="."?J3:m[1]==="?"?C0:m[1]==="@"?H0:E2}),e.removeAttribute(A)}else A.startsWith(H2)&&(i.push({type:6,index:r}),e.removeAttribute(A));if(V6.test(e.tagName)){let A=e.textContent.split(H2),d=A.length-1;if(d>0){e.textContent=j3?j3.emptyScript:"";for(let p=0;p<d;p++)e.append(A[p],H3()),R2.nextNode(),i.push({type:2,index:++r});e.append(A[d],H3())}}}else if(e.nodeType===8)if(e.data===U7)i.push({type:2,index:r});else{let A=-1;for(;(A=e.data.indexOf(H2,A+1))!==-1;)i.push({type:7,index:r}),A+=H2.length-1}r++}}static createElement(H,V){let L=F2.createElement("template");return L.innerHTML=H,L}};function $2(C,H,V=C,L){if(H===L1)return H;let e=L!==void 0?V._$Co?.[L]:V._$Cl,r=V3(H)?void 0:H._$litDirective$;return e?.constructor!==r&&(e?._$AO?.(!1),r===void 0?e=void 0:(e=new r(C),e._$AT(C,V,L)),L!==void 0?(V._$Co??=[])[L]=e:V._$Cl=e),e!==void 0&&(H=$2(C,e._$AS(C,H.values),e,L)),H}var Y3=class{constructor(H,V){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=V}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:V},parts:L}=this._$AD,e=(H?.creationScope??F2).importNode(V,!0);R2.currentNode=e;let r=R2.nextNode(),t=0,M=0,i=L[0];for(;i!==void 0;){if(t===i.index){let o;i.type===2?o=new M5(r,r.nextSibling,this,H):i.type===1?o=new i.ctor(r,i.name,i.strings,this,H):i.type===6&&(o=new V0(r,this,H)),this._$AV.push(o),i=L[++M]}t!==i?.index&&(r=R2.nextNode(),t++)}return R2.currentNode=F2,e}p(H){let V=0;for(let L of this._$AV)L!==void 0&&(L.strings!==void 0?(L._$AI(H,L,V),V+=L.strings.length-2):L._$AI(H[V])),V++}},M5=class C{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,V,L,e){this.type=2,this._$AH=s,this._$AN=void 0,this._$AA=H,this._$AB=V,this._$AM=L,this.options=e,this._$Cv=e?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,V=this._$AM;return V!==void 0&&H?.nodeType===11&&(H=V.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,V=this){H=$2(this,H,V),V3(H)?H===s||H==null||H===""?(this._$AH!==s&&this._$AR(),this._$AH=s):H!==this._$AH&&H!==L1&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):H6(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==s&&V3(this._$AH)?this._$AA.nextSibling.data=H:this.T(F2.createTextNode(H)),this._$AH=H}$(H){let{values:V,_$litType$:L}=H,e=typeof L=="number"?this._$AC(H):(L.el===void 0&&(L.el=L3.createElement(L6(L.h,L.h[0]),this.options)),L);if(this._$AH?._$AD===e)this._$AH.p(V);else{let r=new Y3(e,this),t=r.u(this.options);r.p(V),this.T(t),this._$AH=r}}_$AC(H){let V=C6.get(H.strings);return V===void 0&&C6.set(H.strings,V=new L3(H)),V}k(H){G7(this._$AH)||(this._$AH=[],this._$AR());let V=this._$AH,L,e=0;for(let r of H)e===V.length?V.push(L=new C(this.O(H3()),this.O(H3()),this,this.options)):L=V[e],L._$AI(r),e++;e<V.length&&(this._$AR(L&&L._$AB.nextSibling,e),V.length=e)}_$AR(H=this._$AA.nextSibling,V){for(this._$AP?.(!1,!0,V);H!==this._$AB;){let L=q9(H).nextSibling;q9(H).remove(),H=L}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},E2=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,V,L,e,r){this.type=1,this._$AH=s,this._$AN=void 0,this.element=H,this.name=V,this._$AM=e,this.options=r,L.length>2||L[0]!==""||L[1]!==""?(this._$AH=Array(L.length-1).fill(new String),this.strings=L):this._$AH=s}_$AI(H,V=this,L,e){let r=this.strings,t=!1;if(r===void 0)H=$2(this,H,V,0),t=!V3(H)||H!==this._$AH&&H!==L1,t&&(this._$AH=H);else{let M=H,i,o;for(H=r[0],i=0;i<r.length-1;i++)o=$2(this,M[L+i],V,i),o===L1&&(o=this._$AH[i]),t||=!V3(o)||o!==this._$AH[i],o===s?H=s:H!==s&&(H+=(o??"")+r[i+1]),this._$AH[i]=o}t&&!e&&this.j(H)}j(H){H===s?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},J3=class extends E2{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===s?void 0:H}},C0=class extends E2{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==s)}},H0=class extends E2{constructor(H,V,L,e,r){super(H,V,L,e,r),this.type=5}_$AI(H,V=this){if((H=$2(this,H,V,0)??s)===L1)return;let L=this._$AH,e=H===s&&L!==s||H.capture!==L.capture||H.once!==L.once||H.passive!==L.passive,r=H!==s&&(L===s||e);e&&this.element.removeEventListener(this.name,this,L),r&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},V0=class{constructor(H,V,L){this.element=H,this.type=6,this._$AN=void 0,this._$AM=V,this.options=L}get _$AU(){return this._$AM._$AU}_$AI(H){$2(this,H)}},r6={M:z7,P:H2,A:U7,C:1,L:e6,R:Y3,D:H6,V:$2,I:M5,H:E2,N:C0,U:H0,B:J3,F:V0},LH=W7.litHtmlPolyfillSupport;LH?.(L3,M5),(W7.litHtmlVersions??=[]).push("3.3.3");var t6=(C,H,V)=>{let L=V?.renderBefore??H,e=L._$litPart$;if(e===void 0){let r=V?.renderBefore??null;L._$litPart$=e=new M5(H.insertBefore(H3(),r),r,void 0,V??{})}return e._$AI(C),e};var q7=globalThis,r1=class extends C2{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let V=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=t6(V,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return L1}};r1._$litElement$=!0,r1.finalized=!0,q7.litElementHydrateSupport?.({LitElement:r1});var eH=q7.litElementPolyfillSupport;eH?.({LitElement:r1});(q7.litElementVersions??=[]).push("4.2.2");var rH={attribute:!0,type:String,converter:J5,reflect:!1,hasChanged:X3},tH=(C=rH,H,V)=>{let{kind:L,metadata:e}=V,r=globalThis.litPropertyMetadata.get(e);if(r===void 0&&globalThis.litPropertyMetadata.set(e,r=new Map),L==="setter"&&((C=Object.create(C)).wrapped=!0),r.set(V.name,C),L==="accessor"){let{name:t}=V;return{set(M){let i=H.get.call(this);H.set.call(this,M),this.requestUpdate(t,i,C,!0,M)},init(M){return M!==void 0&&this.C(t,void 0,C,M),M}}}if(L==="setter"){let{name:t}=V;return function(M){let i=this[t];H.call(this,M),this.requestUpdate(t,i,C,!0,M)}}throw Error("Unsupported decorator location: "+L)};function w(C){return(H,V)=>typeof V=="object"?tH(C,H,V):((L,e,r)=>{let t=e.hasOwnProperty(r);return e.constructor.createProperty(r,L),t?Object.getOwnPropertyDescriptor(e,r):void 0})(C,H,V)}function k(C){return w({...C,state:!0,attribute:!1})}var D2=(C,H,V)=>(V.configurable=!0,V.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(C,H,V),V);function L0(C,H){return(V,L,e)=>{let r=t=>t.renderRoot?.querySelector(C)??null;if(H){let{get:t,set:M}=typeof L=="object"?V:e??(()=>{let i=Symbol();return{get(){return this[i]},set(o){this[i]=o}}})();return D2(V,L,{get(){let i=t.call(this);return i===void 0&&(i=r(this),(i!==null||this.hasUpdated)&&M.call(this,i)),i}})}return D2(V,L,{get(){return r(this)}})}}var i5="/config/areas/dashboard";function I(C,H,V){C.dispatchEvent(new CustomEvent(H,{detail:V,bubbles:!0,composed:!0}))}function o5(C,H){I(C,"hass-notification",{message:H})}async function e0(C,H,V){let L=await C.fetchWithAuth(`/api/roomprint/${H}`,{method:"POST",body:V}),e=await L.json().catch(()=>({}));if(!L.ok)throw new Error(e.message??`The upload was refused (${L.status})`);return e}function t1(C){let{message:H}=C??{};return H??"Home Assistant didn't answer. Check the connection."}var MH=3e3,S1=class{constructor(H,V,L){this.host=H;this.message=V;this.onEvent=L;this.open=()=>{let{connection:H,key:V}=this;if(!H?.connected||!V||this.pending)return;let L=r=>{this.pending===e&&(this.error=void 0,this.value={...this.value,...r},this.onEvent?.(this.value),this.host.requestUpdate())},e=H.subscribeMessage(L,JSON.parse(V),{resubscribe:!1}).catch(r=>{this.pending===e&&this.fail(r)});this.pending=e};this.drop=()=>{clearTimeout(this.timer),this.pending=void 0};H.addController(this)}hostConnected(){this.host.requestUpdate()}hostUpdate(){let H=this.host.isConnected?this.message():void 0,V=H&&this.host.hass?.connection,L=H&&JSON.stringify(H);if(L!==this.key)this.value=this.error=void 0;else if(V===this.connection)return;this.close(),this.key=L,this.connection=V,V?.addEventListener("disconnected",this.drop),V?.addEventListener("ready",this.open),this.open()}hostDisconnected(){this.close()}fail(H){this.drop(),this.error=H.code==="unknown_command"?"Roomprint isn't running.":t1(H),this.timer=setTimeout(this.open,MH),this.host.requestUpdate()}close(){this.connection?.removeEventListener("disconnected",this.drop),this.connection?.removeEventListener("ready",this.open),this.pending?.then(H=>H?.()).catch(()=>{}),this.drop(),this.connection=void 0}};var e3=class{constructor(H=[],V=(L,e)=>L<e?-1:L>e?1:0){if(this.data=H,this.length=this.data.length,this.compare=V,this.length>0)for(let L=(this.length>>1)-1;L>=0;L--)this._down(L)}push(H){this.data.push(H),this._up(this.length++)}pop(){if(this.length===0)return;let H=this.data[0],V=this.data.pop();return--this.length>0&&(this.data[0]=V,this._down(0)),H}peek(){return this.data[0]}_up(H){let{data:V,compare:L}=this,e=V[H];for(;H>0;){let r=H-1>>1,t=V[r];if(L(e,t)>=0)break;V[H]=t,H=r}V[H]=e}_down(H){let{data:V,compare:L}=this,e=this.length>>1,r=V[H];for(;H<e;){let t=(H<<1)+1,M=t+1;if(M<this.length&&L(V[M],V[t])<0&&(t=M),L(V[t],r)>=0)break;V[H]=V[t],H=t}V[H]=r}};var i6=32;function K7(C,H=1,V=!1){let L=1/0,e=1/0,r=-1/0,t=-1/0;for(let[x,y]of C[0])x<L&&(L=x),y<e&&(e=y),x>r&&(r=x),y>t&&(t=y);let M=r-L,i=t-e,o=Math.max(H,Math.min(M,i));if(o===H){let x=[L,e];return x.distance=0,x}let a=0;for(let x of C)a+=x.length;let A=new Float64Array(a*2),d=[],p=0;for(let x of C){for(let y=0;y<x.length;y++)A[p++]=x[y][0],A[p++]=x[y][1];d.push(p)}let m=oH(A,d),Z=new e3([],(x,y)=>y.max-x.max),S=aH(A,d,m),h=new r0(L+M/2,e+i/2,0,A,d,m,-1/0,null);h.d>S.d&&(S=h);let $=2;function E(x,y,z,H1){let n1=S.d-Math.max(0,z*Math.SQRT2-H),j=new r0(x,y,z,A,d,m,n1,H1);$++,j.max>S.d+H&&Z.push(j),j.d>S.d&&(S=j,V&&console.log(`found best ${Math.round(1e4*j.d)/1e4} after ${$} probes`))}let u=o/2;for(let x=L;x<r;x+=o)for(let y=e;y<t;y+=o)E(x+u,y+u,u,null);for(;Z.length;){let x=Z.pop();if(x.max-S.d<=H)break;u=x.h/2,E(x.x-u,x.y-u,u,x),E(x.x+u,x.y-u,u,x),E(x.x-u,x.y+u,u,x),E(x.x+u,x.y+u,u,x)}V&&console.log(`num probes: ${$}
best distance: ${S.d}`);let T=[S.x,S.y];return T.distance=S.d,T}function r0(C,H,V,L,e,r,t,M){this.x=C,this.y=H,this.h=V,this.nsx1=0,this.nsy1=0,this.nsx2=0,this.nsy2=0,this.d=iH(this,L,e,r,t,M),this.max=this.d+V*Math.SQRT2}function iH(C,H,V,L,e,r){let t=C.x,M=C.y,i=!1,o=1/0,a=e>0?e*e:-1;if(r!==null&&(C.nsx1=r.nsx1,C.nsy1=r.nsy1,C.nsx2=r.nsx2,C.nsy2=r.nsy2,o=M6(t,M,r.nsx1,r.nsy1,r.nsx2,r.nsy2),o<=a))return e;let A=i6*2,d=V.length,p=0,m=0;for(let Z=0;Z<d;Z++){let S=V[Z],h=H[S-2],$=H[S-1];for(let E=m;E<S;E+=A,p+=4){let u=E+A;u>S&&(u=S);let T=L[p],x=L[p+1],y=L[p+2],z=L[p+3],H1=t<T?T-t:t>y?t-y:0,n1=M<x?x-M:M>z?M-z:0,j=H1*H1+n1*n1>=o,T2=M<x||M>=z||t>y;if(j&&T2){h=H[u-2],$=H[u-1];continue}for(let j1=E;j1<u;j1+=2){let l=H[j1],f=H[j1+1];if(!T2&&f>M!=$>M&&t<(h-l)*(M-f)/($-f)+l&&(i=!i),!j){let c=M6(t,M,l,f,h,$);if(c<o&&(o=c,C.nsx1=l,C.nsy1=f,C.nsx2=h,C.nsy2=$,o<=a))return e}h=l,$=f}}m=S}return o===0?0:(i?1:-1)*Math.sqrt(o)}function oH(C,H){let V=i6*2,L=0,e=0;for(let M=0;M<H.length;M++)L+=Math.ceil((H[M]-e)/V),e=H[M];let r=new Float64Array(L*4),t=0;e=0;for(let M=0;M<H.length;M++){let i=H[M];for(let o=e;o<i;o+=V,t+=4){let a=o+V<i?o+V:i,A=o===e?i-2:o-2,d=C[A],p=C[A+1],m=d,Z=p;for(let S=o;S<a;S+=2){let h=C[S],$=C[S+1];h<d?d=h:h>m&&(m=h),$<p?p=$:$>Z&&(Z=$)}r[t]=d,r[t+1]=p,r[t+2]=m,r[t+3]=Z}e=i}return r}function aH(C,H,V){let L=0,e=0,r=0,t=H[0];for(let i=0,o=t-2;i<t;o=i,i+=2){let a=C[i],A=C[i+1],d=C[o],p=C[o+1],m=a*p-d*A;e+=(a+d)*m,r+=(A+p)*m,L+=m*3}let M=new r0(e/L,r/L,0,C,H,V,-1/0,null);return L===0||M.d<0?new r0(C[0],C[1],0,C,H,V,-1/0,null):M}function M6(C,H,V,L,e,r){let t=e-V,M=r-L;if(t!==0||M!==0){let i=((C-V)*t+(H-L)*M)/(t*t+M*M);i>1?(V=e,L=r):i>0&&(V+=t*i,L+=M*i)}return t=C-V,M=H-L,t*t+M*M}var nH=.35,U=({x:C,y:H})=>[C,H],D=(C,H)=>[C[0]+H[0],C[1]+H[1]],e1=(C,H)=>[C[0]-H[0],C[1]-H[1]],K=(C,H)=>Math.hypot(...e1(C,H)),l1=([C,H],V)=>[C[0]+(H[0]-C[0])*V,C[1]+(H[1]-C[1])*V];function AH([C,H],V){let L=V*Math.PI/180;return[C*Math.cos(L)-H*Math.sin(L),C*Math.sin(L)+H*Math.cos(L)]}function r3([C,H],V){let[L,e]=e1(H,C),[r,t]=e1(V,C);return Math.min(1,Math.max(0,(r*L+t*e)/(L*L+e*e||1)))}var X7=(C,H)=>l1(C,r3(C,H)),a5=(C,H)=>K(H,X7(C,H)),g1=C=>C.map((H,V)=>[H,C[(V+1)%C.length]??H]);function u1(C,[H,V]){return g1(C).filter(([[e,r],[t,M]])=>r>V!=M>V&&H<e+(V-r)*(t-e)/(M-r)).length%2===1}var O1=C=>C.rooms.map(H=>H.polygon),n5=(C,H)=>C.rooms.find(V=>V.area_id&&u1(V.polygon,H));function A1(C){if(C.length)return C.reduce(([H,V,L,e],[r,t])=>[Math.min(H,r),Math.min(V,t),Math.max(L,r),Math.max(e,t)],[1/0,1/0,-1/0,-1/0])}function o6([C,H,V,L],e){let r=Math.max(0,e-(V-C))/2;return[C-r,H,V+r,L]}var t3=([C,H,V,L])=>[[C,H],[V,H],[V,L],[C,L]];function M3(C){let[H,V]=[C.width_m/2,C.height_m/2];return t3([-H,-V,H,V]).map(L=>D(U(C),AH(L,C.rotation_deg)))}var a6=C=>A1([...C.rooms.flatMap(H=>H.polygon),...Object.values(C.nodes).map(U),...C.image?M3(C.image):[]]);function n6(C){let H=new WeakMap;return V=>(H.has(V)||H.set(V,C(V)),H.get(V))}var A5=n6(C=>{let[H=0,V=0]=K7([C],.05),L=g1(C).filter(([t,M])=>t[1]>V!=M[1]>V).map(([t,M])=>l1([t,M],(V-t[1])/(M[1]-t[1]))[0]),e=Math.max(...L.filter(t=>t<=H)),r=Math.min(...L.filter(t=>t>H));return Number.isFinite(r-e)?{point:[(e+r)/2,V],width_m:r-e}:{point:[H,V],width_m:0}}),A6=n6(C=>C.rooms.flatMap(H=>g1(H.polygon)).flatMap(H=>dH(H,C.doors)));function dH(C,H){let V=H.filter(({from:r,to:t})=>a5(C,l1([r,t],.5))<nH).map(({from:r,to:t})=>[r3(C,r),r3(C,t)].sort((M,i)=>M-i)).sort(([r=0],[t=0])=>r-t),L=[],e=0;for(let[r=0,t=0]of[...V,[1,1]])r>e&&L.push([l1(C,e),l1(C,r)]),e=Math.max(e,t);return L}var j7={elevation_m:null,offset:[0,0],image:null,rooms:[],doors:[],nodes:{},spots:[],sockets:[]},d5=class{constructor(H){let V={type:"roomprint/plan/subscribe"};this.subscription=new S1(H,()=>V)}get state(){return this.subscription.value}get value(){return this.state?.plan}},B1=(C,H)=>C?.floors[H]??j7;function t0(C,H){let V=B1(C,H);return V.image||V.rooms.length?a6(V):(C?.floors[H]&&C.bounds)??void 0}var M0=(C,H)=>[H,...Object.keys(C.floors)].map(V=>t0(C,V)).find(Boolean),c2=(C,H)=>t0(C,H)!==void 0;function p5(C,H,V){return Object.entries(H?.floors??{}).find(([,e])=>e.rooms.some(r=>r.area_id===V))?.[0]??C.areas[V]?.floor_id??""}function i0(C,H,V){return V.area_id?p5(C,H,V.area_id):V.floor_id??(typeof V.x=="number"?"":void 0)}function y1(C,H){let V=Object.values(C.floors).sort((e,r)=>(e.level??0)-(r.level??0)).map(({floor_id:e,name:r})=>({id:e,name:r})),L=Object.keys(C.areas).some(e=>p5(C,H,e)==="");return V.length?L||c2(H,"")?[...V,{id:"",name:"No floor"}]:V:[{id:"",name:"Home"}]}var l5=(C,H)=>y1(C,H).filter(({id:V})=>c2(H,V)),s5=(C,H)=>C.floors[H]?.name??"No floor";function F(C){return H=>{customElements.get(C)||customElements.define(C,H)}}var x2=class extends r1{constructor(){super(...arguments);this.floors=[];this.counts={};this.scrolledTo=null}render(){return this.floors.length<2?s:n`<div role="group" aria-label="Floor">
      ${this.floors.map(({id:V,name:L})=>n`<button
            aria-pressed=${V===this.value}
            @click=${()=>{I(this,"floor-change",{id:V})}}
          >
            ${L}${this.counts[V]?n`<span>${this.counts[V]}</span>`:s}
          </button>`)}
    </div>`}updated(){let V=this.renderRoot.querySelector("[aria-pressed=true]");if(V===this.scrolledTo)return;this.scrolledTo=V;let L=V?.parentElement;L?.scrollTo((V?.offsetLeft??0)-L.offsetLeft-L.clientWidth/3,0)}};x2.styles=b`
    :host {
      display: block;
      min-width: 0;
    }
    div {
      display: flex;
      gap: 6px;
      overflow-x: auto;
      scrollbar-width: none;
    }
    button {
      display: flex;
      flex: none;
      align-items: center;
      gap: 6px;
      height: 36px;
      padding: 0 12px;
      border: 0;
      border-radius: 18px;
      outline-offset: -2px;
      background: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
      color: var(--primary-text-color);
      font: inherit;
      font-size: 13px;
      font-weight: 500;
      cursor: pointer;
    }
    button[aria-pressed="true"] {
      background: color-mix(in srgb, var(--primary-color) 18%, transparent);
      box-shadow: inset 0 0 0 1px var(--primary-color);
    }
    span {
      min-width: 18px;
      border-radius: 9px;
      background: var(--primary-color);
      color: var(--text-primary-color, #fff);
      font-size: 11px;
      line-height: 18px;
    }
  `,v([w({attribute:!1})],x2.prototype,"floors",2),v([w({attribute:!1})],x2.prototype,"value",2),v([w({attribute:!1})],x2.prototype,"counts",2),x2=v([F("roomprint-floor-tabs")],x2);var c1={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},x1=C=>(...H)=>({_$litDirective$:C,values:H}),m1=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,V,L){this._$Ct=H,this._$AM=V,this._$Ci=L}_$AS(H,V){return this.update(H,V)}update(H,V){return this.render(...V)}};var N1=x1(class extends m1{constructor(C){if(super(C),C.type!==c1.ATTRIBUTE||C.name!=="class"||C.strings?.length>2)throw Error("`classMap()` can only be used in the `class` attribute and must be the only part in the attribute.")}render(C){return" "+Object.keys(C).filter(H=>C[H]).join(" ")+" "}update(C,[H]){if(this.st===void 0){this.st=new Set,C.strings!==void 0&&(this.nt=new Set(C.strings.join(" ").split(/\s/).filter(L=>L!=="")));for(let L in H)H[L]&&!this.nt?.has(L)&&this.st.add(L);return this.render(H)}let V=C.element.classList;for(let L of this.st)L in H||(V.remove(L),this.st.delete(L));for(let L in H){let e=!!H[L];e===this.st.has(L)||this.nt?.has(L)||(e?(V.add(L),this.st.add(L)):(V.remove(L),this.st.delete(L)))}return L1}});var{I:pH}=r6,d6=C=>C;var o0=C=>C.strings===void 0,p6=()=>document.createComment(""),m5=(C,H,V)=>{let L=C._$AA.parentNode,e=H===void 0?C._$AB:H._$AA;if(V===void 0){let r=L.insertBefore(p6(),e),t=L.insertBefore(p6(),e);V=new pH(r,t,C,C.options)}else{let r=V._$AB.nextSibling,t=V._$AM,M=t!==C;if(M){let i;V._$AQ?.(C),V._$AM=C,V._$AP!==void 0&&(i=C._$AU)!==t._$AU&&V._$AP(i)}if(r!==e||M){let i=V._$AA;for(;i!==r;){let o=d6(i).nextSibling;d6(L).insertBefore(i,e),i=o}}}return V},h2=(C,H,V=C)=>(C._$AI(H,V),C),lH={},v5=(C,H=lH)=>C._$AH=H,l6=C=>C._$AH,a0=C=>{C._$AR(),C._$AA.remove()};var n0=x1(class extends m1{constructor(){super(...arguments),this.key=s}render(C,H){return this.key=C,H}update(C,[H,V]){return H!==this.key&&(v5(C),this.key=H),V}});var i3=(C,H)=>{let V=C._$AN;if(V===void 0)return!1;for(let L of V)L._$AO?.(H,!1),i3(L,H);return!0},A0=C=>{let H,V;do{if((H=C._$AM)===void 0)break;V=H._$AN,V.delete(C),C=H}while(V?.size===0)},s6=C=>{for(let H;H=C._$AM;C=H){let V=H._$AN;if(V===void 0)H._$AN=V=new Set;else if(V.has(C))break;V.add(C),vH(H)}};function sH(C){this._$AN!==void 0?(A0(this),this._$AM=C,s6(this)):this._$AM=C}function mH(C,H=!1,V=0){let L=this._$AH,e=this._$AN;if(e!==void 0&&e.size!==0)if(H)if(Array.isArray(L))for(let r=V;r<L.length;r++)i3(L[r],!1),A0(L[r]);else L!=null&&(i3(L,!1),A0(L));else i3(this,C)}var vH=C=>{C.type==c1.CHILD&&(C._$AP??=mH,C._$AQ??=sH)},d0=class extends m1{constructor(){super(...arguments),this._$AN=void 0}_$AT(H,V,L){super._$AT(H,V,L),s6(this),this.isConnected=H._$AU}_$AO(H,V=!0){H!==this.isConnected&&(this.isConnected=H,H?this.reconnected?.():this.disconnected?.()),V&&(i3(this,H),A0(this))}setValue(H){if(o0(this._$Ct))this._$Ct._$AI(H,this);else{let V=[...this._$Ct._$AH];V[this._$Ci]=H,this._$Ct._$AI(V,this,0)}}disconnected(){}reconnected(){}};var Y7=new WeakMap,I2=x1(class extends d0{render(C){return s}update(C,[H]){let V=H!==this.G;return V&&this.rt(void 0),(V||this.lt!==this.ct)&&(this.G=H,this.ht=C.options?.host,this.rt(this.ct=C.element)),s}rt(C){if(this.G!==void 0)if(this.isConnected||(C=void 0),typeof this.G=="function"){let H=this.ht??globalThis,V=Y7.get(H);V===void 0&&(V=new WeakMap,Y7.set(H,V)),V.get(this.G)!==void 0&&this.G.call(this.ht,void 0),V.set(this.G,C),C!==void 0&&this.G.call(this.ht,C)}else this.G.value=C}get lt(){return typeof this.G=="function"?Y7.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}});var m6=(C,H,V)=>{let L=new Map;for(let e=H;e<=V;e++)L.set(C[e],e);return L},W1=x1(class extends m1{constructor(C){if(super(C),C.type!==c1.CHILD)throw Error("repeat() can only be used in text expressions")}dt(C,H,V){let L;V===void 0?V=H:H!==void 0&&(L=H);let e=[],r=[],t=0;for(let M of C)e[t]=L?L(M,t):t,r[t]=V(M,t),t++;return{values:r,keys:e}}render(C,H,V){return this.dt(C,H,V).values}update(C,[H,V,L]){let e=l6(C),{values:r,keys:t}=this.dt(H,V,L);if(!Array.isArray(e))return this.ut=t,r;let M=this.ut??=[],i=[],o,a,A=0,d=e.length-1,p=0,m=r.length-1;for(;A<=d&&p<=m;)if(e[A]===null)A++;else if(e[d]===null)d--;else if(M[A]===t[p])i[p]=h2(e[A],r[p]),A++,p++;else if(M[d]===t[m])i[m]=h2(e[d],r[m]),d--,m--;else if(M[A]===t[m])i[m]=h2(e[A],r[m]),m5(C,i[m+1],e[A]),A++,m--;else if(M[d]===t[p])i[p]=h2(e[d],r[p]),m5(C,e[A],e[d]),d--,p++;else if(o===void 0&&(o=m6(t,p,m),a=m6(M,A,d)),o.has(M[A]))if(o.has(M[d])){let Z=a.get(t[p]),S=Z!==void 0?e[Z]:null;if(S===null){let h=m5(C,e[A]);h2(h,r[p]),i[p]=h}else i[p]=h2(S,r[p]),m5(C,e[A],S),e[Z]=null;p++}else a0(e[d]),d--;else a0(e[A]),A++;for(;p<=m;){let Z=m5(C,i[m+1]);h2(Z,r[p]),i[p++]=Z}for(;A<=d;){let Z=e[A++];Z!==null&&a0(Z)}return this.ut=t,v5(C,i),L1}});function O(C){return n`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${C} /></svg>`}var p0=["#1976d2","#d84315","#00897b","#8e44ad","#c2185b","#558b2f","#a86800","#455a9e"],uH=C=>Array.from(C).reduce((H,V)=>(H*31+V.charCodeAt(0))%9973,0);function l0(C){let H=new Map,V=new Set;for(let{id:L,name:e}of[...C].sort((r,t)=>r.name<t.name?-1:1)){V.size===p0.length&&V.clear();let r=uH(e)%p0.length;for(;V.has(r);)r=(r+1)%p0.length;V.add(r),H.set(L,p0[r]??"")}return H}function cH(C){let[H,...V]=C.match(/(?<=^|[\s_-])[\p{L}\p{N}]/gu)??[];return`${H??"?"}${V.at(-1)??""}`.toUpperCase()}var s0=({name:C,picture:H})=>n`<span class="avatar" aria-hidden="true"
    >${H?n`<img alt="" draggable="false" src=${H} />`:cH(C)}</span
  >`,Z2=b`
  .avatar {
    display: grid;
    place-items: center;
    flex: none;
    box-sizing: border-box;
    width: var(--avatar-size, 34px);
    height: var(--avatar-size, 34px);
    overflow: hidden;
    border: 2px solid var(--card-background-color, #fff);
    border-radius: 50%;
    background: var(--person, var(--primary-color));
    box-shadow:
      0 0 0 2px var(--person, var(--primary-color)),
      0 2px 6px 1px rgb(0 0 0 / 35%);
    color: #fff;
    font-size: calc(var(--avatar-size, 34px) * 0.38);
    font-weight: 600;
    line-height: 1;
  }
  .avatar img {
    width: 100%;
    height: 100%;
    min-height: 0;
    object-fit: cover;
  }
`;var m0=1.4,xH=.1,hH=1,ZH={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,1],ArrowDown:[0,-1]};function v0({key:C,shiftKey:H}){let V=H?hH:xH,L=ZH[C];return L&&[L[0]*V,L[1]*V]}function u0(C,H){let V=v0(H);if(H.ctrlKey||H.metaKey)return!1;if(V)C.panBy([V[0]*5,V[1]*5]);else if(H.key==="+"||H.key==="=")C.zoomBy(m0);else if(H.key==="-")C.zoomBy(1/m0);else return!1;return!0}var u5=class{constructor(H,V){this.view=H;this.tap=V}press(H){let V=v0(H),L=H.key==="Enter"||H.key===" ";return!V&&!L?!1:(this.at&&L&&this.tap(this.at),this.at=D(this.at??this.view.centre,V??[0,0]),this.view.reveal(this.at),!0)}render(){return this.at?n`<div class="at crosshair" style=${this.view.place(this.at)}></div>`:s}};function c0(C,H){let V=(L,e,r)=>n`<button aria-label=${L} title=${L} @click=${r}>${O(e)}</button>`;return n`<div class="zoom">
    ${V("Zoom in",r5,()=>{C.zoomBy(m0)})}
    ${V("Zoom out",O9,()=>{C.zoomBy(1/m0)})}
    ${V("Show the whole floor",s9,H)}
  </div>`}var fH={},x0=x1(class extends m1{constructor(){super(...arguments),this.ot=fH}render(C,H){return H()}update(C,[H,V]){if(Array.isArray(H)){if(Array.isArray(this.ot)&&this.ot.length===H.length&&H.every((L,e)=>L===this.ot[e]))return L1}else if(this.ot===H)return L1;return this.ot=Array.isArray(H)?Array.from(H):H,this.render(H,V)}});var J7=["#440154","#3b528b","#21918c","#5ec962","#fde725"],h0=64;function SH(){let C=document.createElement("canvas").getContext("2d");if(!C)return new Uint8ClampedArray;let H=C.createLinearGradient(0,0,h0,0);return J7.forEach((V,L)=>{H.addColorStop(L/(J7.length-1),V)}),C.fillStyle=H,C.fillRect(0,0,h0,1),C.getImageData(0,0,h0,1).data}function v6(C,H){let V=C&&A1(C.cells.map(([E,u])=>[E,u])),L=document.createElement("canvas"),e=L.getContext("2d");if(!V||!e)return s;let{cells:r,cell_m:t,min:M,max:i}=C,o=E=>Math.round(E/t)+1,[a,A,d,p]=V,m=L.width=o(d-a)+2,Z=L.height=o(p-A)+2,S=e.createImageData(m,Z),h=SH(),$=H?[-m-1,-m+1,m-1,m+1,-m,m,-1,1]:[];for(let E of[...$,0])for(let[u,T,x]of r){let y=Math.min(1,Math.max(0,(x-M)/(i-M||1))),z=4*Math.round(y*(h0-1)),H1=o(T-A)*m+o(u-a)+E;S.data.set(h.subarray(z,z+4),4*H1)}return e.putImageData(S,0,0),V1`<image class="heat" href=${L.toDataURL()} preserveAspectRatio="none"
    clip-path=${H?`url(#${H})`:s}
    x=${a-1.5*t} y=${A-1.5*t}
    width=${m*t} height=${Z*t} />`}function Z0({min:C,max:H,unit:V=""}){let L=e=>`${e.toLocaleString(void 0,{maximumFractionDigits:1})} ${V}`;return n`<div class="legend">
    ${L(C)}<i style="background:linear-gradient(90deg,${J7.join()})"></i>${L(H)}
  </div>`}var gH=30,OH=20,yH=7,u6=16,wH=[0,.5,-.5,1,-1,1.5,-1.5],w1=C=>C.length?`M${C.join("L")}`:"",V2=C=>`${w1(C)}Z`,f0=C=>C.map(V2).join(""),c6=C=>C.map(w1).join("");function S0(C,H){let V=O1(C).map(V2),L=V.length?"rooms":void 0;return V1`
    <clipPath id="rooms">${H&&V.map(e=>V1`<path d=${e} />`)}</clipPath>
    ${x0([H?.cells,H?.min,H?.max,L],()=>v6(H,L))}
    ${C.spots.map(({x:e,y:r,radius_m:t})=>V1`<circle class="spot" cx=${e} cy=${r} r=${t} />`)}
    <path class="doors" d=${c6(C.doors.map(({from:e,to:r})=>[e,r]))} />
    <path class="walls" d=${c6(A6(C))} />`}function x6(C,H,V,{points:L,radius_px:e}){let{point:r,width_m:t}=A5(H.polygon),M=t*C.scale-6;if(M<gH)return s;let i=(e+Math.min(M,V.length*yH)/2)/C.scale,o=(e+u6/2)/C.scale,a=([d,p])=>u1(H.polygon,[d,p+Math.sign(p-r[1])*u6/C.scale])&&L.every(m=>Math.abs(m[0]-d)>i||Math.abs(m[1]-p)>o),A=wH.map(d=>D(r,[0,d*o])).find(a)??r;return n`<div class="at room-label" style="${C.place(A)};width:${M}px">${V}</div>`}var h6=(C,H)=>H.spots.filter(V=>V.radius_m*C.scale>=OH).map(V=>n`<div class="at spot-label" style=${C.place(U(V))}>${V.name}</div>`),c5=(C,H)=>(C?.stairs??[]).flatMap(({from:V,to:L},e)=>[{index:e,end:"from",here:V,there:L},{index:e,end:"to",here:L,there:V}]).filter(({here:V})=>V.floor_id===H),g0=(C,{there:H})=>`Stairs to ${s5(C,H.floor_id)}`;function O0(C,{here:H,there:V}){let L=({floor_id:e})=>C.floors[e]?.level??0;return O(L(V)<L(H)?B9:_9)}var y0=C=>n`${O(C.online?s2:$3)}${C.label?n`<span class="caption">${C.label}</span>`:s}`;var o3=32,w0=new Map;async function bH(C,H){let V=await C.fetchWithAuth(`/api/roomprint/plan/image/${H}`);if(!V.ok)throw new Error(V.statusText);let L=H.endsWith(".svg")?await kH(await V.blob()):URL.createObjectURL(await V.blob()),e=new Image;return e.src=L,await e.decode(),{url:L,paper:PH(e)}}function kH(C){return new Promise(H=>{let V=new FileReader;V.onloadend=()=>{H(V.result)},V.readAsDataURL(C)})}function PH(C){let H=document.createElement("canvas").getContext("2d");if(!H)return!1;H.drawImage(C,0,0,o3,o3);let{data:V}=H.getImageData(0,0,o3,o3),[L,e]=[0,0];for(let r=0;r<V.length;r+=4){let[,t=0,,M=0]=V.subarray(r,r+4);L+=M/255,e+=M/255*(t/255)}return L>.5*o3**2?e>.7*L:e<.5*L}var x5=class{constructor(H,V){this.host=H;this.view=V}render(H,V){if(V?.id!==this.id&&this.show(H,V?.id),!V||!this.loaded)return s;let{scale:L}=this.view,e=`width:${V.width_m*L}px;height:${V.height_m*L}px`,r=`rotate:${-V.rotation_deg}deg`;return n`<img
      class="picture ${this.loaded.paper&&H.themes.darkMode?"inverted":""}"
      alt=""
      draggable="false"
      src=${this.loaded.url}
      style="${e};${r};${this.view.place(U(V))}"
    />`}async show(H,V){if(this.id=V,this.loaded=void 0,!!V){w0.has(V)||w0.set(V,bH(H,V));try{let L=await w0.get(V);this.id===V&&(this.loaded=L),this.host.requestUpdate()}catch{w0.delete(V)}}}};var Z6=b`
  .zoomable {
    touch-action: pan-x pan-y;
    cursor: grab;
  }
  .zoomable.moved {
    touch-action: none;
  }
  .picking {
    cursor: crosshair;
  }
  .moving {
    pointer-events: none;
    will-change: transform;
  }
  /* Fixes arrive once a second, so a glide of that length never pauses. */
  .stage .person,
  .halo {
    transition:
      translate 1s linear,
      scale 1s linear;
    will-change: translate;
  }
  .room-label {
    transition: translate 0.6s;
    will-change: translate;
  }
  .stage.jumping :is(.person, .halo, .room-label) {
    transition: none;
  }
  .person {
    border-radius: 50%;
  }
  .person .avatar {
    transition: scale 0.2s;
  }
  .person.unsure .avatar {
    opacity: 0.7;
  }
  .person:is(.selected, :hover, :focus-visible) {
    z-index: 1;
  }
  .person.selected .avatar {
    scale: 1.2;
  }
  .person:not(.selected, :hover, :focus-visible) .caption {
    display: none;
  }
  .person .caption {
    top: calc(100% + 8px);
  }
  .halo {
    width: 100px;
    height: 100px;
    border-radius: 50%;
    background: radial-gradient(closest-side, var(--person) 55%, transparent);
    opacity: 0.2;
    transform-origin: 0 0;
    pointer-events: none;
  }
  .trail,
  .route {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .trail {
    stroke: color-mix(in srgb, var(--person) 80%, var(--ink));
    stroke-width: 4.5px;
    stroke-dasharray: 0 9;
  }
  .route {
    stroke: var(--primary-color);
    stroke-width: 3px;
    stroke-dasharray: 6 7;
  }
  .pin {
    border: 2px solid var(--primary-color);
    background: var(--paper);
    color: var(--primary-color);
    font-size: 11px;
    font-weight: 600;
  }
  .pin.done {
    border-color: var(--paper);
    background: var(--success-color, #43a047);
    color: #fff;
  }
  .pin.active {
    border-color: var(--paper);
    background: var(--primary-color);
    color: var(--text-primary-color, #fff);
    animation: pulse 1.6s ease-out infinite;
  }
  @keyframes pulse {
    from {
      box-shadow: 0 0 0 0 var(--primary-color);
    }
    to {
      box-shadow: 0 0 0 16px transparent;
    }
  }
  .empty {
    padding: 24px 16px;
    color: var(--secondary-text-color);
    text-align: center;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      transition: none !important;
      animation: none !important;
    }
  }
`;var TH=26,f6=1e3,S6=12e3,BH=.25,_H=4,g6=({x:C,y:H})=>typeof C=="number"&&typeof H=="number"?[C,H]:void 0;function O6(C,H,V,L){let e=C.flatMap(r=>{let t=H.rooms.find(({area_id:i})=>i&&i===r.area_id);if(r.area_id&&!t&&H.rooms.length)return[];let M=g6(r)??(t&&D(A5(t.polygon).point,[0,-TH/V]));return M?[{person:r,point:M,shown:M}]:[]});for(let r=0;r<4;r++)RH(e,L/V);return e}function RH(C,H){C.forEach((V,L)=>{for(let e of C.slice(L+1)){let r=K(V.shown,e.shown);if(r>=H)continue;let t=r?Math.atan2(e.shown[1]-V.shown[1],e.shown[0]-V.shown[0]):L,[M,i]=[Math.cos(t),Math.sin(t)],o=(H-r)/2;V.shown=D(V.shown,[-M*o,-i*o]),e.shown=D(e.shown,[M*o,i*o])}})}var b0=class{constructor(H){this.host=H;this.steps=new Map;this.now=0}clear(){this.steps.clear()}record(H){let V=this.steps,L=this.now=performance.now();this.steps=new Map;for(let e of H){let r=g6(e);if(!r)continue;let t=V.get(e.id)??[],M=t.filter(a=>a===t.at(-1)||L-a.time<S6),i=M.at(-1),o=i?K(i.point,r):1/0;o>_H&&(M.length=0),o>BH&&M.push({point:r,time:L}),this.steps.set(e.id,M)}this.keepFading(H)}render(H){return[...this.steps].map(([V,L])=>{let e=L.slice(1).map(({point:r,time:t},M)=>{let i=this.now-t,o=i<f6/2?0:Math.max(0,1-i/S6);return V1`<path d=${w1([L[M]?.point??r,r])}
          stroke-opacity=${o.toFixed(2)} />`});return V1`<g class="trail" style="--person:${H.get(V)}">${e}</g>`})}keepFading(H){clearTimeout(this.timer),[...this.steps.values()].some(V=>V.length>1)&&(this.timer=setTimeout(()=>{this.record(H),this.host.requestUpdate()},1.5*f6))}};var k0=b`
  :host {
    --paper: var(--card-background-color, #fff);
    --ink: var(--primary-text-color, #212121);
    --room: color-mix(in srgb, var(--ink) 5%, var(--paper));
    --room-occupied: color-mix(in srgb, var(--primary-color) 15%, var(--paper));
    --wall: color-mix(in srgb, var(--ink) 58%, var(--paper));
    display: flex;
    flex-direction: column;
    min-height: 0;
    color: var(--ink);
    -webkit-tap-highlight-color: transparent;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  :focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: 3px;
  }
  .stage-frame {
    position: relative;
    flex: 1 1 auto;
    width: 100%;
    min-height: 0;
    border-radius: inherit;
  }
  .stage {
    position: absolute;
    inset: 0;
    overflow: hidden;
    overflow: clip;
    contain: strict;
    border-radius: inherit;
    outline-offset: -2px;
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
  }
  .sheet {
    will-change: translate;
  }
  .sheet,
  .sheet > svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    width: 100%;
    height: 100%;
  }
  .sheet > svg * {
    vector-effect: non-scaling-stroke;
  }
  .at,
  .picture {
    position: absolute;
    top: 0;
    left: 0;
    box-sizing: border-box;
    transform: translate(-50%, -50%);
  }
  .picture {
    transform-origin: 0 0;
    pointer-events: none;
  }
  .picture.inverted {
    filter: invert(0.89) hue-rotate(180deg);
  }
  .room {
    fill: var(--room);
  }
  .room.occupied {
    fill: var(--room-occupied);
  }
  .pictured {
    --room: transparent;
    --room-occupied: color-mix(in srgb, var(--primary-color) 18%, transparent);
  }
  .walls,
  .doors,
  .spot,
  .heat {
    fill: none;
    pointer-events: none;
  }
  .walls {
    stroke: var(--wall);
    stroke-width: var(--wall-width, 3px);
    stroke-linecap: round;
  }
  .pictured .walls {
    stroke-opacity: 0.35;
    stroke-width: 1.5px;
  }
  .heated {
    --wall: var(--ink);
  }
  .doors {
    stroke: var(--wall);
    stroke-opacity: 0.5;
    stroke-dasharray: 2 3;
  }
  .spot {
    fill: color-mix(in srgb, var(--ink) 5%, transparent);
    stroke: color-mix(in srgb, var(--ink) 22%, transparent);
    stroke-dasharray: 3 3;
  }
  .heat {
    opacity: 0.7;
  }
  .room-label,
  .spot-label {
    color: color-mix(in srgb, var(--ink) 75%, var(--paper));
    font-size: var(--label-size, 12px);
    font-weight: 500;
    line-height: 1.2;
    text-align: center;
    pointer-events: none;
  }
  .room-label {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  :is(.pictured, .heated) .room-label {
    color: var(--ink);
    text-shadow:
      0 0 2px var(--paper),
      0 0 4px var(--paper),
      0 0 6px var(--paper);
  }
  .spot-label {
    color: var(--secondary-text-color);
    font-size: 10px;
    font-weight: 400;
  }
  .mark {
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: 50%;
  }
  .mark > svg {
    width: 16px;
    height: 16px;
    fill: currentcolor;
  }
  /* A finger needs more to aim at than the eye does. */
  button.mark::before {
    content: "";
    position: absolute;
    inset: -8px;
  }
  .mark:disabled {
    pointer-events: none;
  }
  .stairs {
    color: var(--wall);
  }
  .stairs > svg {
    width: 20px;
    height: 20px;
  }
  .node {
    background: var(--paper);
    box-shadow:
      0 0 0 1px color-mix(in srgb, currentcolor 50%, transparent),
      0 1px 3px rgb(0 0 0 / 25%);
    color: var(--primary-color);
  }
  .node.offline {
    color: var(--error-color, #db4437);
  }
  .node.selected {
    background: var(--primary-color);
    color: var(--text-primary-color, #fff);
  }
  .caption {
    position: absolute;
    top: calc(100% + 4px);
    left: 50%;
    max-width: 140px;
    padding: 1px 6px;
    overflow: hidden;
    border-radius: 8px;
    background: var(--paper);
    box-shadow: 0 1px 3px rgb(0 0 0 / 30%);
    color: var(--ink);
    font-size: 11px;
    font-weight: 500;
    line-height: 15px;
    text-overflow: ellipsis;
    white-space: nowrap;
    translate: -50%;
    pointer-events: none;
  }
  .crosshair {
    width: 29px;
    height: 29px;
    background:
      linear-gradient(var(--primary-color) 0 0) center / 1px 100% no-repeat,
      linear-gradient(var(--primary-color) 0 0) center / 100% 1px no-repeat;
    border: 2px solid var(--primary-color);
    border-radius: 50%;
    pointer-events: none;
  }
  .zoom,
  .legend {
    position: absolute;
    bottom: 8px;
    display: flex;
    align-items: center;
    border-radius: 18px;
    background: var(--paper);
    box-shadow:
      0 0 0 1px var(--divider-color),
      0 1px 4px rgb(0 0 0 / 15%);
    color: var(--secondary-text-color);
  }
  .zoom {
    right: 8px;
  }
  .zoom button {
    display: grid;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
  }
  .zoom svg {
    width: 20px;
    height: 20px;
    fill: currentcolor;
  }
  .legend {
    left: 8px;
    gap: 6px;
    padding: 4px 10px;
    font-size: 11px;
    direction: ltr;
    pointer-events: none;
  }
  .legend i {
    width: 56px;
    height: 8px;
    border-radius: 4px;
  }
`;var FH={area_id:null,name:"Elsewhere",icon:"mdi:map-marker-question"},y6=(C,H)=>[...C,FH].map(V=>({...V,people:H.filter(L=>(L.area_id??null)===V.area_id)})).filter(V=>V.area_id??V.people.length);function w6(C,H){return n`<div class="tiles">${W1(C,L=>L.area_id,({name:L,icon:e,people:r})=>n`<div class="tile ${N1({occupied:r.length})}">
      <div class="tile-name"><ha-icon .icon=${e??"mdi:texture-box"}></ha-icon>${L}</div>
      <div class="tile-people">${W1(r,({id:t})=>t,H)}</div>
    </div>`)}</div>`}var b6=b`
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(132px, 1fr));
    gap: 8px;
    padding: 12px;
    overflow-y: auto;
  }
  .stage-frame + .tiles {
    flex: none;
    max-height: 35%;
  }
  .tile {
    padding: 10px 12px;
    border-radius: 12px;
    background: var(--room);
    transition: background 0.6s;
  }
  .tile.occupied {
    background: var(--room-occupied);
  }
  .tile-name {
    display: flex;
    gap: 8px;
    font-size: 14px;
    font-weight: 500;
    line-height: 20px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .tile-name ha-icon {
    --mdc-icon-size: 20px;
    display: flex;
    color: var(--secondary-text-color);
  }
  .occupied ha-icon {
    color: var(--primary-color);
  }
  .tile-people {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    min-height: 34px;
    margin-top: 8px;
  }
  .tile-people .person {
    position: relative;
  }
  /* A tile has no room for a name under a picture; the browser's tooltip gives it. */
  .tile-people .person .caption {
    display: none;
  }
`;var C4="http://www.w3.org/1999/xhtml",k6={svg:"http://www.w3.org/2000/svg",xhtml:C4,xlink:"http://www.w3.org/1999/xlink",xml:"http://www.w3.org/XML/1998/namespace",xmlns:"http://www.w3.org/2000/xmlns/"};function a3(C){var H=C+="",V=H.indexOf(":");return V>=0&&(H=C.slice(0,V))!=="xmlns"&&(C=C.slice(V+1)),k6.hasOwnProperty(H)?{space:k6[H],local:C}:C}function $H(C){return function(){var H=this.ownerDocument,V=this.namespaceURI;return V===C4&&H.documentElement.namespaceURI===C4?H.createElement(C):H.createElementNS(V,C)}}function EH(C){return function(){return this.ownerDocument.createElementNS(C.space,C.local)}}function P6(C){var H=a3(C);return(H.local?EH:$H)(H)}function DH(){}function T0(C){return C==null?DH:function(){return this.querySelector(C)}}function IH(C){typeof C!="function"&&(C=T0(C));for(var H=this._groups,V=H.length,L=new Array(V),e=0;e<V;++e)for(var r=H[e],t=r.length,M=L[e]=new Array(t),i,o,a=0;a<t;++a)(i=r[a])&&(o=C.call(i,i.__data__,a,r))&&("__data__"in i&&(o.__data__=i.__data__),M[a]=o);return new h1(L,this._parents)}function NH(C){return C==null?[]:Array.isArray(C)?C:Array.from(C)}function WH(){return[]}function V4(C){return C==null?WH:function(){return this.querySelectorAll(C)}}function zH(C){return function(){return NH(C.apply(this,arguments))}}function UH(C){typeof C=="function"?C=zH(C):C=V4(C);for(var H=this._groups,V=H.length,L=[],e=[],r=0;r<V;++r)for(var t=H[r],M=t.length,i,o=0;o<M;++o)(i=t[o])&&(L.push(C.call(i,i.__data__,o,t)),e.push(i));return new h1(L,e)}function L4(C){return function(){return this.matches(C)}}function T6(C){return function(H){return H.matches(C)}}var GH=Array.prototype.find;function QH(C){return function(){return GH.call(this.children,C)}}function qH(){return this.firstElementChild}function KH(C){return this.select(C==null?qH:QH(typeof C=="function"?C:T6(C)))}var XH=Array.prototype.filter;function jH(){return Array.from(this.children)}function YH(C){return function(){return XH.call(this.children,C)}}function JH(C){return this.selectAll(C==null?jH:YH(typeof C=="function"?C:T6(C)))}function CV(C){typeof C!="function"&&(C=L4(C));for(var H=this._groups,V=H.length,L=new Array(V),e=0;e<V;++e)for(var r=H[e],t=r.length,M=L[e]=[],i,o=0;o<t;++o)(i=r[o])&&C.call(i,i.__data__,o,r)&&M.push(i);return new h1(L,this._parents)}function B6(C){return new Array(C.length)}function HV(){return new h1(this._enter||this._groups.map(B6),this._parents)}function P0(C,H){this.ownerDocument=C.ownerDocument,this.namespaceURI=C.namespaceURI,this._next=null,this._parent=C,this.__data__=H}P0.prototype={constructor:P0,appendChild:function(C){return this._parent.insertBefore(C,this._next)},insertBefore:function(C,H){return this._parent.insertBefore(C,H)},querySelector:function(C){return this._parent.querySelector(C)},querySelectorAll:function(C){return this._parent.querySelectorAll(C)}};function VV(C){return function(){return C}}function LV(C,H,V,L,e,r){for(var t=0,M,i=H.length,o=r.length;t<o;++t)(M=H[t])?(M.__data__=r[t],L[t]=M):V[t]=new P0(C,r[t]);for(;t<i;++t)(M=H[t])&&(e[t]=M)}function eV(C,H,V,L,e,r,t){var M,i,o=new Map,a=H.length,A=r.length,d=new Array(a),p;for(M=0;M<a;++M)(i=H[M])&&(d[M]=p=t.call(i,i.__data__,M,H)+"",o.has(p)?e[M]=i:o.set(p,i));for(M=0;M<A;++M)p=t.call(C,r[M],M,r)+"",(i=o.get(p))?(L[M]=i,i.__data__=r[M],o.delete(p)):V[M]=new P0(C,r[M]);for(M=0;M<a;++M)(i=H[M])&&o.get(d[M])===i&&(e[M]=i)}function rV(C){return C.__data__}function tV(C,H){if(!arguments.length)return Array.from(this,rV);var V=H?eV:LV,L=this._parents,e=this._groups;typeof C!="function"&&(C=VV(C));for(var r=e.length,t=new Array(r),M=new Array(r),i=new Array(r),o=0;o<r;++o){var a=L[o],A=e[o],d=A.length,p=MV(C.call(a,a&&a.__data__,o,L)),m=p.length,Z=M[o]=new Array(m),S=t[o]=new Array(m),h=i[o]=new Array(d);V(a,A,Z,S,h,p,H);for(var $=0,E=0,u,T;$<m;++$)if(u=Z[$]){for($>=E&&(E=$+1);!(T=S[E])&&++E<m;);u._next=T||null}}return t=new h1(t,L),t._enter=M,t._exit=i,t}function MV(C){return typeof C=="object"&&"length"in C?C:Array.from(C)}function iV(){return new h1(this._exit||this._groups.map(B6),this._parents)}function oV(C,H,V){var L=this.enter(),e=this,r=this.exit();return typeof C=="function"?(L=C(L),L&&(L=L.selection())):L=L.append(C+""),H!=null&&(e=H(e),e&&(e=e.selection())),V==null?r.remove():V(r),L&&e?L.merge(e).order():e}function aV(C){for(var H=C.selection?C.selection():C,V=this._groups,L=H._groups,e=V.length,r=L.length,t=Math.min(e,r),M=new Array(e),i=0;i<t;++i)for(var o=V[i],a=L[i],A=o.length,d=M[i]=new Array(A),p,m=0;m<A;++m)(p=o[m]||a[m])&&(d[m]=p);for(;i<e;++i)M[i]=V[i];return new h1(M,this._parents)}function nV(){for(var C=this._groups,H=-1,V=C.length;++H<V;)for(var L=C[H],e=L.length-1,r=L[e],t;--e>=0;)(t=L[e])&&(r&&t.compareDocumentPosition(r)^4&&r.parentNode.insertBefore(t,r),r=t);return this}function AV(C){C||(C=dV);function H(A,d){return A&&d?C(A.__data__,d.__data__):!A-!d}for(var V=this._groups,L=V.length,e=new Array(L),r=0;r<L;++r){for(var t=V[r],M=t.length,i=e[r]=new Array(M),o,a=0;a<M;++a)(o=t[a])&&(i[a]=o);i.sort(H)}return new h1(e,this._parents).order()}function dV(C,H){return C<H?-1:C>H?1:C>=H?0:NaN}function pV(){var C=arguments[0];return arguments[0]=this,C.apply(null,arguments),this}function lV(){return Array.from(this)}function sV(){for(var C=this._groups,H=0,V=C.length;H<V;++H)for(var L=C[H],e=0,r=L.length;e<r;++e){var t=L[e];if(t)return t}return null}function mV(){let C=0;for(let H of this)++C;return C}function vV(){return!this.node()}function uV(C){for(var H=this._groups,V=0,L=H.length;V<L;++V)for(var e=H[V],r=0,t=e.length,M;r<t;++r)(M=e[r])&&C.call(M,M.__data__,r,e);return this}function cV(C){return function(){this.removeAttribute(C)}}function xV(C){return function(){this.removeAttributeNS(C.space,C.local)}}function hV(C,H){return function(){this.setAttribute(C,H)}}function ZV(C,H){return function(){this.setAttributeNS(C.space,C.local,H)}}function fV(C,H){return function(){var V=H.apply(this,arguments);V==null?this.removeAttribute(C):this.setAttribute(C,V)}}function SV(C,H){return function(){var V=H.apply(this,arguments);V==null?this.removeAttributeNS(C.space,C.local):this.setAttributeNS(C.space,C.local,V)}}function gV(C,H){var V=a3(C);if(arguments.length<2){var L=this.node();return V.local?L.getAttributeNS(V.space,V.local):L.getAttribute(V)}return this.each((H==null?V.local?xV:cV:typeof H=="function"?V.local?SV:fV:V.local?ZV:hV)(V,H))}function _6(C){return C.ownerDocument&&C.ownerDocument.defaultView||C.document&&C||C.defaultView}function OV(C){return function(){this.style.removeProperty(C)}}function yV(C,H,V){return function(){this.style.setProperty(C,H,V)}}function wV(C,H,V){return function(){var L=H.apply(this,arguments);L==null?this.style.removeProperty(C):this.style.setProperty(C,L,V)}}function bV(C,H,V){return arguments.length>1?this.each((H==null?OV:typeof H=="function"?wV:yV)(C,H,V??"")):N2(this.node(),C)}function N2(C,H){return C.style.getPropertyValue(H)||_6(C).getComputedStyle(C,null).getPropertyValue(H)}function kV(C){return function(){delete this[C]}}function PV(C,H){return function(){this[C]=H}}function TV(C,H){return function(){var V=H.apply(this,arguments);V==null?delete this[C]:this[C]=V}}function BV(C,H){return arguments.length>1?this.each((H==null?kV:typeof H=="function"?TV:PV)(C,H)):this.node()[C]}function R6(C){return C.trim().split(/^|\s+/)}function e4(C){return C.classList||new F6(C)}function F6(C){this._node=C,this._names=R6(C.getAttribute("class")||"")}F6.prototype={add:function(C){var H=this._names.indexOf(C);H<0&&(this._names.push(C),this._node.setAttribute("class",this._names.join(" ")))},remove:function(C){var H=this._names.indexOf(C);H>=0&&(this._names.splice(H,1),this._node.setAttribute("class",this._names.join(" ")))},contains:function(C){return this._names.indexOf(C)>=0}};function $6(C,H){for(var V=e4(C),L=-1,e=H.length;++L<e;)V.add(H[L])}function E6(C,H){for(var V=e4(C),L=-1,e=H.length;++L<e;)V.remove(H[L])}function _V(C){return function(){$6(this,C)}}function RV(C){return function(){E6(this,C)}}function FV(C,H){return function(){(H.apply(this,arguments)?$6:E6)(this,C)}}function $V(C,H){var V=R6(C+"");if(arguments.length<2){for(var L=e4(this.node()),e=-1,r=V.length;++e<r;)if(!L.contains(V[e]))return!1;return!0}return this.each((typeof H=="function"?FV:H?_V:RV)(V,H))}function EV(){this.textContent=""}function DV(C){return function(){this.textContent=C}}function IV(C){return function(){var H=C.apply(this,arguments);this.textContent=H??""}}function NV(C){return arguments.length?this.each(C==null?EV:(typeof C=="function"?IV:DV)(C)):this.node().textContent}function WV(){this.innerHTML=""}function zV(C){return function(){this.innerHTML=C}}function UV(C){return function(){var H=C.apply(this,arguments);this.innerHTML=H??""}}function GV(C){return arguments.length?this.each(C==null?WV:(typeof C=="function"?UV:zV)(C)):this.node().innerHTML}function QV(){this.nextSibling&&this.parentNode.appendChild(this)}function qV(){return this.each(QV)}function KV(){this.previousSibling&&this.parentNode.insertBefore(this,this.parentNode.firstChild)}function XV(){return this.each(KV)}function jV(C){var H=typeof C=="function"?C:P6(C);return this.select(function(){return this.appendChild(H.apply(this,arguments))})}function YV(){return null}function JV(C,H){var V=typeof C=="function"?C:P6(C),L=H==null?YV:typeof H=="function"?H:T0(H);return this.select(function(){return this.insertBefore(V.apply(this,arguments),L.apply(this,arguments)||null)})}function CL(){var C=this.parentNode;C&&C.removeChild(this)}function HL(){return this.each(CL)}function VL(){var C=this.cloneNode(!1),H=this.parentNode;return H?H.insertBefore(C,this.nextSibling):C}function LL(){var C=this.cloneNode(!0),H=this.parentNode;return H?H.insertBefore(C,this.nextSibling):C}function eL(C){return this.select(C?LL:VL)}function rL(C){return arguments.length?this.property("__data__",C):this.node().__data__}function tL(C){return function(H){C.call(this,H,this.__data__)}}function ML(C){return C.trim().split(/^|\s+/).map(function(H){var V="",L=H.indexOf(".");return L>=0&&(V=H.slice(L+1),H=H.slice(0,L)),{type:H,name:V}})}function iL(C){return function(){var H=this.__on;if(H){for(var V=0,L=-1,e=H.length,r;V<e;++V)r=H[V],(!C.type||r.type===C.type)&&r.name===C.name?this.removeEventListener(r.type,r.listener,r.options):H[++L]=r;++L?H.length=L:delete this.__on}}}function oL(C,H,V){return function(){var L=this.__on,e,r=tL(H);if(L){for(var t=0,M=L.length;t<M;++t)if((e=L[t]).type===C.type&&e.name===C.name){this.removeEventListener(e.type,e.listener,e.options),this.addEventListener(e.type,e.listener=r,e.options=V),e.value=H;return}}this.addEventListener(C.type,r,V),e={type:C.type,name:C.name,value:H,listener:r,options:V},L?L.push(e):this.__on=[e]}}function aL(C,H,V){var L=ML(C+""),e,r=L.length,t;if(arguments.length<2){var M=this.node().__on;if(M){for(var i=0,o=M.length,a;i<o;++i)for(e=0,a=M[i];e<r;++e)if((t=L[e]).type===a.type&&t.name===a.name)return a.value}return}for(M=H?oL:iL,e=0;e<r;++e)this.each(M(L[e],H,V));return this}function D6(C,H,V){var L=_6(C),e=L.CustomEvent;typeof e=="function"?e=new e(H,V):(e=L.document.createEvent("Event"),V?(e.initEvent(H,V.bubbles,V.cancelable),e.detail=V.detail):e.initEvent(H,!1,!1)),C.dispatchEvent(e)}function nL(C,H){return function(){return D6(this,C,H)}}function AL(C,H){return function(){return D6(this,C,H.apply(this,arguments))}}function dL(C,H){return this.each((typeof H=="function"?AL:nL)(C,H))}function*pL(){for(var C=this._groups,H=0,V=C.length;H<V;++H)for(var L=C[H],e=0,r=L.length,t;e<r;++e)(t=L[e])&&(yield t)}var I6=[null];function h1(C,H){this._groups=C,this._parents=H}function W2(){return new h1([[document.documentElement]],I6)}function lL(){return this}h1.prototype=W2.prototype={constructor:h1,select:IH,selectAll:UH,selectChild:KH,selectChildren:JH,filter:CV,data:tV,enter:HV,exit:iV,join:oV,merge:aV,selection:lL,order:nV,sort:AV,call:pV,nodes:lV,node:sV,size:mV,empty:vV,each:uV,attr:gV,style:bV,property:BV,classed:$V,text:NV,html:GV,raise:qV,lower:XV,append:jV,insert:JV,remove:HL,clone:eL,datum:rL,on:aL,dispatch:dL,[Symbol.iterator]:pL};function s1(C){return typeof C=="string"?new h1([[document.querySelector(C)]],[document.documentElement]):new h1([[C]],I6)}var sL=0;function mL(){return new H4}function H4(){this._="@"+(++sL).toString(36)}H4.prototype=mL.prototype={constructor:H4,get:function(C){for(var H=this._;!(H in C);)if(!(C=C.parentNode))return;return C[H]},set:function(C,H){return C[this._]=H},remove:function(C){return this._ in C&&delete C[this._]},toString:function(){return this._}};function vL(C){let H;for(;H=C.sourceEvent;)C=H;return C}function _1(C,H){if(C=vL(C),H===void 0&&(H=C.currentTarget),H){var V=H.ownerSVGElement||H;if(V.createSVGPoint){var L=V.createSVGPoint();return L.x=C.clientX,L.y=C.clientY,L=L.matrixTransform(H.getScreenCTM().inverse()),[L.x,L.y]}if(H.getBoundingClientRect){var e=H.getBoundingClientRect();return[C.clientX-e.left-H.clientLeft,C.clientY-e.top-H.clientTop]}}return[C.pageX,C.pageY]}var uL={value:()=>{}};function z2(){for(var C=0,H=arguments.length,V={},L;C<H;++C){if(!(L=arguments[C]+"")||L in V||/[\s.]/.test(L))throw new Error("illegal type: "+L);V[L]=[]}return new B0(V)}function B0(C){this._=C}function cL(C,H){return C.trim().split(/^|\s+/).map(function(V){var L="",e=V.indexOf(".");if(e>=0&&(L=V.slice(e+1),V=V.slice(0,e)),V&&!H.hasOwnProperty(V))throw new Error("unknown type: "+V);return{type:V,name:L}})}B0.prototype=z2.prototype={constructor:B0,on:function(C,H){var V=this._,L=cL(C+"",V),e,r=-1,t=L.length;if(arguments.length<2){for(;++r<t;)if((e=(C=L[r]).type)&&(e=xL(V[e],C.name)))return e;return}if(H!=null&&typeof H!="function")throw new Error("invalid callback: "+H);for(;++r<t;)if(e=(C=L[r]).type)V[e]=N6(V[e],C.name,H);else if(H==null)for(e in V)V[e]=N6(V[e],C.name,null);return this},copy:function(){var C={},H=this._;for(var V in H)C[V]=H[V].slice();return new B0(C)},call:function(C,H){if((e=arguments.length-2)>0)for(var V=new Array(e),L=0,e,r;L<e;++L)V[L]=arguments[L+2];if(!this._.hasOwnProperty(C))throw new Error("unknown type: "+C);for(r=this._[C],L=0,e=r.length;L<e;++L)r[L].value.apply(H,V)},apply:function(C,H,V){if(!this._.hasOwnProperty(C))throw new Error("unknown type: "+C);for(var L=this._[C],e=0,r=L.length;e<r;++e)L[e].value.apply(H,V)}};function xL(C,H){for(var V=0,L=C.length,e;V<L;++V)if((e=C[V]).name===H)return e.value}function N6(C,H,V){for(var L=0,e=C.length;L<e;++L)if(C[L].name===H){C[L]=uL,C=C.slice(0,L).concat(C.slice(L+1));break}return V!=null&&C.push({name:H,value:V}),C}var hL={passive:!1},n3={capture:!0,passive:!1};function r4(C){C.stopImmediatePropagation()}function h5(C){C.preventDefault(),C.stopImmediatePropagation()}function M4(C){var H=C.document.documentElement,V=s1(C).on("dragstart.drag",h5,n3);"onselectstart"in H?V.on("selectstart.drag",h5,n3):(H.__noselect=H.style.MozUserSelect,H.style.MozUserSelect="none")}function i4(C,H){var V=C.document.documentElement,L=s1(C).on("dragstart.drag",null);H&&(L.on("click.drag",h5,n3),setTimeout(function(){L.on("click.drag",null)},0)),"onselectstart"in V?L.on("selectstart.drag",null):(V.style.MozUserSelect=V.__noselect,delete V.__noselect)}var _0=C=>()=>C;function t4(C,{sourceEvent:H,subject:V,target:L,identifier:e,active:r,x:t,y:M,dx:i,dy:o,dispatch:a}){Object.defineProperties(this,{type:{value:C,enumerable:!0,configurable:!0},sourceEvent:{value:H,enumerable:!0,configurable:!0},subject:{value:V,enumerable:!0,configurable:!0},target:{value:L,enumerable:!0,configurable:!0},identifier:{value:e,enumerable:!0,configurable:!0},active:{value:r,enumerable:!0,configurable:!0},x:{value:t,enumerable:!0,configurable:!0},y:{value:M,enumerable:!0,configurable:!0},dx:{value:i,enumerable:!0,configurable:!0},dy:{value:o,enumerable:!0,configurable:!0},_:{value:a}})}t4.prototype.on=function(){var C=this._.on.apply(this._,arguments);return C===this._?this:C};function ZL(C){return!C.ctrlKey&&!C.button}function fL(){return this.parentNode}function SL(C,H){return H??{x:C.x,y:C.y}}function gL(){return navigator.maxTouchPoints||"ontouchstart"in this}function W6(){var C=ZL,H=fL,V=SL,L=gL,e={},r=z2("start","drag","end"),t=0,M,i,o,a,A=0;function d(u){u.on("mousedown.drag",p).filter(L).on("touchstart.drag",S).on("touchmove.drag",h,hL).on("touchend.drag touchcancel.drag",$).style("touch-action","none").style("-webkit-tap-highlight-color","rgba(0,0,0,0)")}function p(u,T){if(!(a||!C.call(this,u,T))){var x=E(this,H.call(this,u,T),u,T,"mouse");x&&(s1(u.view).on("mousemove.drag",m,n3).on("mouseup.drag",Z,n3),M4(u.view),r4(u),o=!1,M=u.clientX,i=u.clientY,x("start",u))}}function m(u){if(h5(u),!o){var T=u.clientX-M,x=u.clientY-i;o=T*T+x*x>A}e.mouse("drag",u)}function Z(u){s1(u.view).on("mousemove.drag mouseup.drag",null),i4(u.view,o),h5(u),e.mouse("end",u)}function S(u,T){if(C.call(this,u,T)){var x=u.changedTouches,y=H.call(this,u,T),z=x.length,H1,n1;for(H1=0;H1<z;++H1)(n1=E(this,y,u,T,x[H1].identifier,x[H1]))&&(r4(u),n1("start",u,x[H1]))}}function h(u){var T=u.changedTouches,x=T.length,y,z;for(y=0;y<x;++y)(z=e[T[y].identifier])&&(h5(u),z("drag",u,T[y]))}function $(u){var T=u.changedTouches,x=T.length,y,z;for(a&&clearTimeout(a),a=setTimeout(function(){a=null},500),y=0;y<x;++y)(z=e[T[y].identifier])&&(r4(u),z("end",u,T[y]))}function E(u,T,x,y,z,H1){var n1=r.copy(),j=_1(H1||x,T),T2,j1,l;if((l=V.call(u,new t4("beforestart",{sourceEvent:x,target:d,identifier:z,active:t,x:j[0],y:j[1],dx:0,dy:0,dispatch:n1}),y))!=null)return T2=l.x-j[0]||0,j1=l.y-j[1]||0,function f(c,g,P){var _=j,R;switch(c){case"start":e[z]=f,R=t++;break;case"end":delete e[z],--t;case"drag":j=_1(P||g,T),R=t;break}n1.call(c,u,new t4(c,{sourceEvent:g,subject:l,target:d,identifier:z,active:R,x:j[0]+T2,y:j[1]+j1,dx:j[0]-_[0],dy:j[1]-_[1],dispatch:n1}),y)}}return d.filter=function(u){return arguments.length?(C=typeof u=="function"?u:_0(!!u),d):C},d.container=function(u){return arguments.length?(H=typeof u=="function"?u:_0(u),d):H},d.subject=function(u){return arguments.length?(V=typeof u=="function"?u:_0(u),d):V},d.touchable=function(u){return arguments.length?(L=typeof u=="function"?u:_0(!!u),d):L},d.on=function(){var u=r.on.apply(r,arguments);return u===r?d:u},d.clickDistance=function(u){return arguments.length?(A=(u=+u)*u,d):Math.sqrt(A)},d}function g5(C,H,V){C.prototype=H.prototype=V,V.constructor=C}function p3(C,H){var V=Object.create(C.prototype);for(var L in H)V[L]=H[L];return V}function f2(){}var q2=.7,S5=1/q2,Z5="\\s*([+-]?\\d+)\\s*",A3="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)\\s*",z1="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)%\\s*",OL=/^#([0-9a-f]{3,8})$/,yL=new RegExp(`^rgb\\(${Z5},${Z5},${Z5}\\)$`),wL=new RegExp(`^rgb\\(${z1},${z1},${z1}\\)$`),bL=new RegExp(`^rgba\\(${Z5},${Z5},${Z5},${A3}\\)$`),kL=new RegExp(`^rgba\\(${z1},${z1},${z1},${A3}\\)$`),PL=new RegExp(`^hsl\\(${A3},${z1},${z1}\\)$`),TL=new RegExp(`^hsla\\(${A3},${z1},${z1},${A3}\\)$`),z6={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074};g5(f2,K2,{copy(C){return Object.assign(new this.constructor,this,C)},displayable(){return this.rgb().displayable()},hex:U6,formatHex:U6,formatHex8:BL,formatHsl:_L,formatRgb:G6,toString:G6});function U6(){return this.rgb().formatHex()}function BL(){return this.rgb().formatHex8()}function _L(){return H8(this).formatHsl()}function G6(){return this.rgb().formatRgb()}function K2(C){var H,V;return C=(C+"").trim().toLowerCase(),(H=OL.exec(C))?(V=H[1].length,H=parseInt(H[1],16),V===6?Q6(H):V===3?new M1(H>>8&15|H>>4&240,H>>4&15|H&240,(H&15)<<4|H&15,1):V===8?R0(H>>24&255,H>>16&255,H>>8&255,(H&255)/255):V===4?R0(H>>12&15|H>>8&240,H>>8&15|H>>4&240,H>>4&15|H&240,((H&15)<<4|H&15)/255):null):(H=yL.exec(C))?new M1(H[1],H[2],H[3],1):(H=wL.exec(C))?new M1(H[1]*255/100,H[2]*255/100,H[3]*255/100,1):(H=bL.exec(C))?R0(H[1],H[2],H[3],H[4]):(H=kL.exec(C))?R0(H[1]*255/100,H[2]*255/100,H[3]*255/100,H[4]):(H=PL.exec(C))?X6(H[1],H[2]/100,H[3]/100,1):(H=TL.exec(C))?X6(H[1],H[2]/100,H[3]/100,H[4]):z6.hasOwnProperty(C)?Q6(z6[C]):C==="transparent"?new M1(NaN,NaN,NaN,0):null}function Q6(C){return new M1(C>>16&255,C>>8&255,C&255,1)}function R0(C,H,V,L){return L<=0&&(C=H=V=NaN),new M1(C,H,V,L)}function p4(C){return C instanceof f2||(C=K2(C)),C?(C=C.rgb(),new M1(C.r,C.g,C.b,C.opacity)):new M1}function l3(C,H,V,L){return arguments.length===1?p4(C):new M1(C,H,V,L??1)}function M1(C,H,V,L){this.r=+C,this.g=+H,this.b=+V,this.opacity=+L}g5(M1,l3,p3(f2,{brighter(C){return C=C==null?S5:Math.pow(S5,C),new M1(this.r*C,this.g*C,this.b*C,this.opacity)},darker(C){return C=C==null?q2:Math.pow(q2,C),new M1(this.r*C,this.g*C,this.b*C,this.opacity)},rgb(){return this},clamp(){return new M1(G2(this.r),G2(this.g),G2(this.b),$0(this.opacity))},displayable(){return-.5<=this.r&&this.r<255.5&&-.5<=this.g&&this.g<255.5&&-.5<=this.b&&this.b<255.5&&0<=this.opacity&&this.opacity<=1},hex:q6,formatHex:q6,formatHex8:RL,formatRgb:K6,toString:K6}));function q6(){return`#${U2(this.r)}${U2(this.g)}${U2(this.b)}`}function RL(){return`#${U2(this.r)}${U2(this.g)}${U2(this.b)}${U2((isNaN(this.opacity)?1:this.opacity)*255)}`}function K6(){let C=$0(this.opacity);return`${C===1?"rgb(":"rgba("}${G2(this.r)}, ${G2(this.g)}, ${G2(this.b)}${C===1?")":`, ${C})`}`}function $0(C){return isNaN(C)?1:Math.max(0,Math.min(1,C))}function G2(C){return Math.max(0,Math.min(255,Math.round(C)||0))}function U2(C){return C=G2(C),(C<16?"0":"")+C.toString(16)}function X6(C,H,V,L){return L<=0?C=H=V=NaN:V<=0||V>=1?C=H=NaN:H<=0&&(C=NaN),new R1(C,H,V,L)}function H8(C){if(C instanceof R1)return new R1(C.h,C.s,C.l,C.opacity);if(C instanceof f2||(C=K2(C)),!C)return new R1;if(C instanceof R1)return C;C=C.rgb();var H=C.r/255,V=C.g/255,L=C.b/255,e=Math.min(H,V,L),r=Math.max(H,V,L),t=NaN,M=r-e,i=(r+e)/2;return M?(H===r?t=(V-L)/M+(V<L)*6:V===r?t=(L-H)/M+2:t=(H-V)/M+4,M/=i<.5?r+e:2-r-e,t*=60):M=i>0&&i<1?0:t,new R1(t,M,i,C.opacity)}function D0(C,H,V,L){return arguments.length===1?H8(C):new R1(C,H,V,L??1)}function R1(C,H,V,L){this.h=+C,this.s=+H,this.l=+V,this.opacity=+L}g5(R1,D0,p3(f2,{brighter(C){return C=C==null?S5:Math.pow(S5,C),new R1(this.h,this.s,this.l*C,this.opacity)},darker(C){return C=C==null?q2:Math.pow(q2,C),new R1(this.h,this.s,this.l*C,this.opacity)},rgb(){var C=this.h%360+(this.h<0)*360,H=isNaN(C)||isNaN(this.s)?0:this.s,V=this.l,L=V+(V<.5?V:1-V)*H,e=2*V-L;return new M1(o4(C>=240?C-240:C+120,e,L),o4(C,e,L),o4(C<120?C+240:C-120,e,L),this.opacity)},clamp(){return new R1(j6(this.h),F0(this.s),F0(this.l),$0(this.opacity))},displayable(){return(0<=this.s&&this.s<=1||isNaN(this.s))&&0<=this.l&&this.l<=1&&0<=this.opacity&&this.opacity<=1},formatHsl(){let C=$0(this.opacity);return`${C===1?"hsl(":"hsla("}${j6(this.h)}, ${F0(this.s)*100}%, ${F0(this.l)*100}%${C===1?")":`, ${C})`}`}}));function j6(C){return C=(C||0)%360,C<0?C+360:C}function F0(C){return Math.max(0,Math.min(1,C||0))}function o4(C,H,V){return(C<60?H+(V-H)*C/60:C<180?V:C<240?H+(V-H)*(240-C)/60:H)*255}var V8=Math.PI/180,L8=180/Math.PI,E0=18,e8=.96422,r8=1,t8=.82521,M8=4/29,f5=6/29,i8=3*f5*f5,FL=f5*f5*f5;function o8(C){if(C instanceof U1)return new U1(C.l,C.a,C.b,C.opacity);if(C instanceof L2)return n8(C);C instanceof M1||(C=p4(C));var H=d4(C.r),V=d4(C.g),L=d4(C.b),e=a4((.2225045*H+.7168786*V+.0606169*L)/r8),r,t;return H===V&&V===L?r=t=e:(r=a4((.4360747*H+.3850649*V+.1430804*L)/e8),t=a4((.0139322*H+.0971045*V+.7141733*L)/t8)),new U1(116*e-16,500*(r-e),200*(e-t),C.opacity)}function a8(C,H,V,L){return arguments.length===1?o8(C):new U1(C,H,V,L??1)}function U1(C,H,V,L){this.l=+C,this.a=+H,this.b=+V,this.opacity=+L}g5(U1,a8,p3(f2,{brighter(C){return new U1(this.l+E0*(C??1),this.a,this.b,this.opacity)},darker(C){return new U1(this.l-E0*(C??1),this.a,this.b,this.opacity)},rgb(){var C=(this.l+16)/116,H=isNaN(this.a)?C:C+this.a/500,V=isNaN(this.b)?C:C-this.b/200;return H=e8*n4(H),C=r8*n4(C),V=t8*n4(V),new M1(A4(3.1338561*H-1.6168667*C-.4906146*V),A4(-.9787684*H+1.9161415*C+.033454*V),A4(.0719453*H-.2289914*C+1.4052427*V),this.opacity)}}));function a4(C){return C>FL?Math.pow(C,1/3):C/i8+M8}function n4(C){return C>f5?C*C*C:i8*(C-M8)}function A4(C){return 255*(C<=.0031308?12.92*C:1.055*Math.pow(C,1/2.4)-.055)}function d4(C){return(C/=255)<=.04045?C/12.92:Math.pow((C+.055)/1.055,2.4)}function $L(C){if(C instanceof L2)return new L2(C.h,C.c,C.l,C.opacity);if(C instanceof U1||(C=o8(C)),C.a===0&&C.b===0)return new L2(NaN,0<C.l&&C.l<100?0:NaN,C.l,C.opacity);var H=Math.atan2(C.b,C.a)*L8;return new L2(H<0?H+360:H,Math.sqrt(C.a*C.a+C.b*C.b),C.l,C.opacity)}function I0(C,H,V,L){return arguments.length===1?$L(C):new L2(C,H,V,L??1)}function L2(C,H,V,L){this.h=+C,this.c=+H,this.l=+V,this.opacity=+L}function n8(C){if(isNaN(C.h))return new U1(C.l,0,0,C.opacity);var H=C.h*V8;return new U1(C.l,Math.cos(H)*C.c,Math.sin(H)*C.c,C.opacity)}g5(L2,I0,p3(f2,{brighter(C){return new L2(this.h,this.c,this.l+E0*(C??1),this.opacity)},darker(C){return new L2(this.h,this.c,this.l-E0*(C??1),this.opacity)},rgb(){return n8(this).rgb()}}));var A8=-.14861,l4=1.78277,s4=-.29227,N0=-.90649,d3=1.97294,Y6=d3*N0,J6=d3*l4,C8=l4*s4-N0*A8;function EL(C){if(C instanceof Q2)return new Q2(C.h,C.s,C.l,C.opacity);C instanceof M1||(C=p4(C));var H=C.r/255,V=C.g/255,L=C.b/255,e=(C8*L+Y6*H-J6*V)/(C8+Y6-J6),r=L-e,t=(d3*(V-e)-s4*r)/N0,M=Math.sqrt(t*t+r*r)/(d3*e*(1-e)),i=M?Math.atan2(t,r)*L8-120:NaN;return new Q2(i<0?i+360:i,M,e,C.opacity)}function W0(C,H,V,L){return arguments.length===1?EL(C):new Q2(C,H,V,L??1)}function Q2(C,H,V,L){this.h=+C,this.s=+H,this.l=+V,this.opacity=+L}g5(Q2,W0,p3(f2,{brighter(C){return C=C==null?S5:Math.pow(S5,C),new Q2(this.h,this.s,this.l*C,this.opacity)},darker(C){return C=C==null?q2:Math.pow(q2,C),new Q2(this.h,this.s,this.l*C,this.opacity)},rgb(){var C=isNaN(this.h)?0:(this.h+120)*V8,H=+this.l,V=isNaN(this.s)?0:this.s*H*(1-H),L=Math.cos(C),e=Math.sin(C);return new M1(255*(H+V*(A8*L+l4*e)),255*(H+V*(s4*L+N0*e)),255*(H+V*(d3*L)),this.opacity)}}));function l8(C,H,V,L,e){var r=C*C,t=r*C;return((1-3*C+3*r-t)*H+(4-6*r+3*t)*V+(1+3*C+3*r-3*t)*L+t*e)/6}function DL(C){var H=C.length-1;return function(V){var L=V<=0?V=0:V>=1?(V=1,H-1):Math.floor(V*H),e=C[L],r=C[L+1],t=L>0?C[L-1]:2*e-r,M=L<H-1?C[L+2]:2*r-e;return l8((V-L/H)*H,t,e,r,M)}}function IL(C){var H=C.length;return function(V){var L=Math.floor(((V%=1)<0?++V:V)*H),e=C[(L+H-1)%H],r=C[L%H],t=C[(L+1)%H],M=C[(L+2)%H];return l8((V-L/H)*H,e,r,t,M)}}var c4=C=>()=>C;function s8(C,H){return function(V){return C+V*H}}function NL(C,H,V){return C=Math.pow(C,V),H=Math.pow(H,V)-C,V=1/V,function(L){return Math.pow(C+L*H,V)}}function x4(C,H){var V=H-C;return V?s8(C,V>180||V<-180?V-360*Math.round(V/360):V):c4(isNaN(C)?H:C)}function WL(C){return(C=+C)==1?v1:function(H,V){return V-H?NL(H,V,C):c4(isNaN(H)?V:H)}}function v1(C,H){var V=H-C;return V?s8(C,V):c4(isNaN(C)?H:C)}var h4=(function C(H){var V=WL(H);function L(e,r){var t=V((e=l3(e)).r,(r=l3(r)).r),M=V(e.g,r.g),i=V(e.b,r.b),o=v1(e.opacity,r.opacity);return function(a){return e.r=t(a),e.g=M(a),e.b=i(a),e.opacity=o(a),e+""}}return L.gamma=C,L})(1);function m8(C){return function(H){var V=H.length,L=new Array(V),e=new Array(V),r=new Array(V),t,M;for(t=0;t<V;++t)M=l3(H[t]),L[t]=M.r||0,e[t]=M.g||0,r[t]=M.b||0;return L=C(L),e=C(e),r=C(r),M.opacity=1,function(i){return M.r=L(i),M.g=e(i),M.b=r(i),M+""}}}var Eo=m8(DL),Do=m8(IL);function e2(C,H){return C=+C,H=+H,function(V){return C*(1-V)+H*V}}var v4=/[-+]?(?:\d+\.?\d*|\.?\d+)(?:[eE][-+]?\d+)?/g,m4=new RegExp(v4.source,"g");function zL(C){return function(){return C}}function UL(C){return function(H){return C(H)+""}}function v8(C,H){var V=v4.lastIndex=m4.lastIndex=0,L,e,r,t=-1,M=[],i=[];for(C=C+"",H=H+"";(L=v4.exec(C))&&(e=m4.exec(H));)(r=e.index)>V&&(r=H.slice(V,r),M[t]?M[t]+=r:M[++t]=r),(L=L[0])===(e=e[0])?M[t]?M[t]+=e:M[++t]=e:(M[++t]=null,i.push({i:t,x:e2(L,e)})),V=m4.lastIndex;return V<H.length&&(r=H.slice(V),M[t]?M[t]+=r:M[++t]=r),M.length<2?i[0]?UL(i[0].x):zL(H):(H=i.length,function(o){for(var a=0,A;a<H;++a)M[(A=i[a]).i]=A.x(o);return M.join("")})}var d8=180/Math.PI,u4={translateX:0,translateY:0,rotate:0,skewX:0,scaleX:1,scaleY:1};function u8(C,H,V,L,e,r){var t,M,i;return(t=Math.sqrt(C*C+H*H))&&(C/=t,H/=t),(i=C*V+H*L)&&(V-=C*i,L-=H*i),(M=Math.sqrt(V*V+L*L))&&(V/=M,L/=M,i/=M),C*L<H*V&&(C=-C,H=-H,i=-i,t=-t),{translateX:e,translateY:r,rotate:Math.atan2(H,C)*d8,skewX:Math.atan(i)*d8,scaleX:t,scaleY:M}}var z0;function GL(C){let H=new(typeof DOMMatrix=="function"?DOMMatrix:WebKitCSSMatrix)(C+"");return H.isIdentity?u4:u8(H.a,H.b,H.c,H.d,H.e,H.f)}function QL(C){return C==null||(z0||(z0=document.createElementNS("http://www.w3.org/2000/svg","g")),z0.setAttribute("transform",C),!(C=z0.transform.baseVal.consolidate()))?u4:(C=C.matrix,u8(C.a,C.b,C.c,C.d,C.e,C.f))}function c8(C,H,V,L){function e(o){return o.length?o.pop()+" ":""}function r(o,a,A,d,p,m){if(o!==A||a!==d){var Z=p.push("translate(",null,H,null,V);m.push({i:Z-4,x:e2(o,A)},{i:Z-2,x:e2(a,d)})}else(A||d)&&p.push("translate("+A+H+d+V)}function t(o,a,A,d){o!==a?(o-a>180?a+=360:a-o>180&&(o+=360),d.push({i:A.push(e(A)+"rotate(",null,L)-2,x:e2(o,a)})):a&&A.push(e(A)+"rotate("+a+L)}function M(o,a,A,d){o!==a?d.push({i:A.push(e(A)+"skewX(",null,L)-2,x:e2(o,a)}):a&&A.push(e(A)+"skewX("+a+L)}function i(o,a,A,d,p,m){if(o!==A||a!==d){var Z=p.push(e(p)+"scale(",null,",",null,")");m.push({i:Z-4,x:e2(o,A)},{i:Z-2,x:e2(a,d)})}else(A!==1||d!==1)&&p.push(e(p)+"scale("+A+","+d+")")}return function(o,a){var A=[],d=[];return o=C(o),a=C(a),r(o.translateX,o.translateY,a.translateX,a.translateY,A,d),t(o.rotate,a.rotate,A,d),M(o.skewX,a.skewX,A,d),i(o.scaleX,o.scaleY,a.scaleX,a.scaleY,A,d),o=a=null,function(p){for(var m=-1,Z=d.length,S;++m<Z;)A[(S=d[m]).i]=S.x(p);return A.join("")}}}var x8=c8(GL,"px, ","px)","deg)"),h8=c8(QL,", ",")",")"),qL=1e-12;function p8(C){return((C=Math.exp(C))+1/C)/2}function KL(C){return((C=Math.exp(C))-1/C)/2}function XL(C){return((C=Math.exp(2*C))-1)/(C+1)}var Z8=(function C(H,V,L){function e(r,t){var M=r[0],i=r[1],o=r[2],a=t[0],A=t[1],d=t[2],p=a-M,m=A-i,Z=p*p+m*m,S,h;if(Z<qL)h=Math.log(d/o)/H,S=function(y){return[M+y*p,i+y*m,o*Math.exp(H*y*h)]};else{var $=Math.sqrt(Z),E=(d*d-o*o+L*Z)/(2*o*V*$),u=(d*d-o*o-L*Z)/(2*d*V*$),T=Math.log(Math.sqrt(E*E+1)-E),x=Math.log(Math.sqrt(u*u+1)-u);h=(x-T)/H,S=function(y){var z=y*h,H1=p8(T),n1=o/(V*$)*(H1*XL(H*z+T)-KL(T));return[M+n1*p,i+n1*m,o*H1/p8(H*z+T)]}}return S.duration=Math.abs(h)*1e3*H/Math.SQRT2,S}return e.rho=function(r){var t=Math.max(.001,+r),M=t*t,i=M*M;return C(t,M,i)},e})(Math.SQRT2,2,4);function f8(C){return function(H,V){var L=C((H=D0(H)).h,(V=D0(V)).h),e=v1(H.s,V.s),r=v1(H.l,V.l),t=v1(H.opacity,V.opacity);return function(M){return H.h=L(M),H.s=e(M),H.l=r(M),H.opacity=t(M),H+""}}}var Io=f8(x4),No=f8(v1);function S8(C){return function(H,V){var L=C((H=I0(H)).h,(V=I0(V)).h),e=v1(H.c,V.c),r=v1(H.l,V.l),t=v1(H.opacity,V.opacity);return function(M){return H.h=L(M),H.c=e(M),H.l=r(M),H.opacity=t(M),H+""}}}var Wo=S8(x4),zo=S8(v1);function g8(C){return(function H(V){V=+V;function L(e,r){var t=C((e=W0(e)).h,(r=W0(r)).h),M=v1(e.s,r.s),i=v1(e.l,r.l),o=v1(e.opacity,r.opacity);return function(a){return e.h=t(a),e.s=M(a),e.l=i(Math.pow(a,V)),e.opacity=o(a),e+""}}return L.gamma=H,L})(1)}var Uo=g8(x4),Go=g8(v1);var O5=0,m3=0,s3=0,y8=1e3,U0,v3,G0=0,X2=0,q0=0,u3=typeof performance=="object"&&performance.now?performance:Date,w8=typeof window=="object"&&window.requestAnimationFrame?window.requestAnimationFrame.bind(window):function(C){setTimeout(C,17)};function K0(){return X2||(w8(jL),X2=u3.now()+q0)}function jL(){X2=0}function Q0(){this._call=this._time=this._next=null}Q0.prototype=f4.prototype={constructor:Q0,restart:function(C,H,V){if(typeof C!="function")throw new TypeError("callback is not a function");V=(V==null?K0():+V)+(H==null?0:+H),!this._next&&v3!==this&&(v3?v3._next=this:U0=this,v3=this),this._call=C,this._time=V,Z4()},stop:function(){this._call&&(this._call=null,this._time=1/0,Z4())}};function f4(C,H,V){var L=new Q0;return L.restart(C,H,V),L}function YL(){K0(),++O5;for(var C=U0,H;C;)(H=X2-C._time)>=0&&C._call.call(void 0,H),C=C._next;--O5}function O8(){X2=(G0=u3.now())+q0,O5=m3=0;try{YL()}finally{O5=0,Ce(),X2=0}}function JL(){var C=u3.now(),H=C-G0;H>y8&&(q0-=H,G0=C)}function Ce(){for(var C,H=U0,V,L=1/0;H;)H._call?(L>H._time&&(L=H._time),C=H,H=H._next):(V=H._next,H._next=null,H=C?C._next=V:U0=V);v3=C,Z4(L)}function Z4(C){if(!O5){m3&&(m3=clearTimeout(m3));var H=C-X2;H>24?(C<1/0&&(m3=setTimeout(O8,Math.ceil(C-u3.now()-q0)+1)),s3&&(s3=clearInterval(s3))):(s3||(G0=u3.now(),s3=setInterval(JL,y8)),O5=1,w8(O8))}}function S4(C,H,V){var L=new Q0;return H=H==null?0:+H,L.restart(e=>{L.stop(),C(e+H)},H,V),L}function k8(C){return((C*=2)<=1?C*C*C:(C-=2)*C*C+2)/2}var g4=3,Ko=(function C(H){H=+H;function V(L){return Math.pow(L,H)}return V.exponent=C,V})(g4),Xo=(function C(H){H=+H;function V(L){return 1-Math.pow(1-L,H)}return V.exponent=C,V})(g4),jo=(function C(H){H=+H;function V(L){return((L*=2)<=1?Math.pow(L,H):2-Math.pow(2-L,H))/2}return V.exponent=C,V})(g4),He=Math.PI,Yo=He/2;function X0(C){return(Math.pow(2,-10*C)-.0009765625)*1.0009775171065494}var b8=4/11,Jo=6/11,Ca=8/11,Ha=3/4,Va=9/11,La=10/11,ea=15/16,ra=21/22,ta=63/64,Ma=1/b8/b8;var O4=1.70158,ia=(function C(H){H=+H;function V(L){return(L=+L)*L*(H*(L-1)+L)}return V.overshoot=C,V})(O4),oa=(function C(H){H=+H;function V(L){return--L*L*((L+1)*H+L)+1}return V.overshoot=C,V})(O4),aa=(function C(H){H=+H;function V(L){return((L*=2)<1?L*L*((H+1)*L-H):(L-=2)*L*((H+1)*L+H)+2)/2}return V.overshoot=C,V})(O4),y5=2*Math.PI,y4=1,w4=.3,na=(function C(H,V){var L=Math.asin(1/(H=Math.max(1,H)))*(V/=y5);function e(r){return H*X0(- --r)*Math.sin((L-r)/V)}return e.amplitude=function(r){return C(r,V*y5)},e.period=function(r){return C(H,r)},e})(y4,w4),Aa=(function C(H,V){var L=Math.asin(1/(H=Math.max(1,H)))*(V/=y5);function e(r){return 1-H*X0(r=+r)*Math.sin((r+L)/V)}return e.amplitude=function(r){return C(r,V*y5)},e.period=function(r){return C(H,r)},e})(y4,w4),da=(function C(H,V){var L=Math.asin(1/(H=Math.max(1,H)))*(V/=y5);function e(r){return((r=r*2-1)<0?H*X0(-r)*Math.sin((L-r)/V):2-H*X0(r)*Math.sin((L+r)/V))/2}return e.amplitude=function(r){return C(r,V*y5)},e.period=function(r){return C(H,r)},e})(y4,w4);var Ve=z2("start","end","cancel","interrupt"),Le=[],B8=0,P8=1,b4=2,j0=3,T8=4,k4=5,Y0=6;function J0(C,H,V,L,e,r){var t=C.__transition;if(!t)C.__transition={};else if(V in t)return;ee(C,V,{name:H,index:L,group:e,on:Ve,tween:Le,time:r.time,delay:r.delay,duration:r.duration,ease:r.ease,timer:null,state:B8})}function P4(C,H){var V=F1(C,H);if(V.state>B8)throw new Error("too late; already scheduled");return V}function G1(C,H){var V=F1(C,H);if(V.state>j0)throw new Error("too late; already running");return V}function F1(C,H){var V=C.__transition;if(!V||!(V=V[H]))throw new Error("transition not found");return V}function ee(C,H,V){var L=C.__transition,e;L[H]=V,V.timer=f4(r,0,V.time);function r(o){V.state=P8,V.timer.restart(t,V.delay,V.time),V.delay<=o&&t(o-V.delay)}function t(o){var a,A,d,p;if(V.state!==P8)return i();for(a in L)if(p=L[a],p.name===V.name){if(p.state===j0)return S4(t);p.state===T8?(p.state=Y0,p.timer.stop(),p.on.call("interrupt",C,C.__data__,p.index,p.group),delete L[a]):+a<H&&(p.state=Y0,p.timer.stop(),p.on.call("cancel",C,C.__data__,p.index,p.group),delete L[a])}if(S4(function(){V.state===j0&&(V.state=T8,V.timer.restart(M,V.delay,V.time),M(o))}),V.state=b4,V.on.call("start",C,C.__data__,V.index,V.group),V.state===b4){for(V.state=j0,e=new Array(d=V.tween.length),a=0,A=-1;a<d;++a)(p=V.tween[a].value.call(C,C.__data__,V.index,V.group))&&(e[++A]=p);e.length=A+1}}function M(o){for(var a=o<V.duration?V.ease.call(null,o/V.duration):(V.timer.restart(i),V.state=k4,1),A=-1,d=e.length;++A<d;)e[A].call(C,a);V.state===k4&&(V.on.call("end",C,C.__data__,V.index,V.group),i())}function i(){V.state=Y0,V.timer.stop(),delete L[H];for(var o in L)return;delete C.__transition}}function c3(C,H){var V=C.__transition,L,e,r=!0,t;if(V){H=H==null?null:H+"";for(t in V){if((L=V[t]).name!==H){r=!1;continue}e=L.state>b4&&L.state<k4,L.state=Y0,L.timer.stop(),L.on.call(e?"interrupt":"cancel",C,C.__data__,L.index,L.group),delete V[t]}r&&delete C.__transition}}function re(C){return this.each(function(){c3(this,C)})}function te(C,H){var V,L;return function(){var e=G1(this,C),r=e.tween;if(r!==V){L=V=r;for(var t=0,M=L.length;t<M;++t)if(L[t].name===H){L=L.slice(),L.splice(t,1);break}}e.tween=L}}function Me(C,H,V){var L,e;if(typeof V!="function")throw new Error;return function(){var r=G1(this,C),t=r.tween;if(t!==L){e=(L=t).slice();for(var M={name:H,value:V},i=0,o=e.length;i<o;++i)if(e[i].name===H){e[i]=M;break}i===o&&e.push(M)}r.tween=e}}function ie(C,H){var V=this._id;if(C+="",arguments.length<2){for(var L=F1(this.node(),V).tween,e=0,r=L.length,t;e<r;++e)if((t=L[e]).name===C)return t.value;return null}return this.each((H==null?te:Me)(V,C,H))}function T4(C,H,V){var L=C._id;return C.each(function(){var e=G1(this,L);(e.value||(e.value={}))[H]=V.apply(this,arguments)}),function(e){return F1(e,L).value[H]}}function _8(C,H){var V;return(typeof H=="number"?e2:H instanceof K2?h4:(V=K2(H))?(H=V,h4):v8)(C,H)}function oe(C){return function(){this.removeAttribute(C)}}function ae(C){return function(){this.removeAttributeNS(C.space,C.local)}}function ne(C,H,V){var L,e=V+"",r;return function(){var t=this.getAttribute(C);return t===e?null:t===L?r:r=H(L=t,V)}}function Ae(C,H,V){var L,e=V+"",r;return function(){var t=this.getAttributeNS(C.space,C.local);return t===e?null:t===L?r:r=H(L=t,V)}}function de(C,H,V){var L,e,r;return function(){var t,M=V(this),i;return M==null?void this.removeAttribute(C):(t=this.getAttribute(C),i=M+"",t===i?null:t===L&&i===e?r:(e=i,r=H(L=t,M)))}}function pe(C,H,V){var L,e,r;return function(){var t,M=V(this),i;return M==null?void this.removeAttributeNS(C.space,C.local):(t=this.getAttributeNS(C.space,C.local),i=M+"",t===i?null:t===L&&i===e?r:(e=i,r=H(L=t,M)))}}function le(C,H){var V=a3(C),L=V==="transform"?h8:_8;return this.attrTween(C,typeof H=="function"?(V.local?pe:de)(V,L,T4(this,"attr."+C,H)):H==null?(V.local?ae:oe)(V):(V.local?Ae:ne)(V,L,H))}function se(C,H){return function(V){this.setAttribute(C,H.call(this,V))}}function me(C,H){return function(V){this.setAttributeNS(C.space,C.local,H.call(this,V))}}function ve(C,H){var V,L;function e(){var r=H.apply(this,arguments);return r!==L&&(V=(L=r)&&me(C,r)),V}return e._value=H,e}function ue(C,H){var V,L;function e(){var r=H.apply(this,arguments);return r!==L&&(V=(L=r)&&se(C,r)),V}return e._value=H,e}function ce(C,H){var V="attr."+C;if(arguments.length<2)return(V=this.tween(V))&&V._value;if(H==null)return this.tween(V,null);if(typeof H!="function")throw new Error;var L=a3(C);return this.tween(V,(L.local?ve:ue)(L,H))}function xe(C,H){return function(){P4(this,C).delay=+H.apply(this,arguments)}}function he(C,H){return H=+H,function(){P4(this,C).delay=H}}function Ze(C){var H=this._id;return arguments.length?this.each((typeof C=="function"?xe:he)(H,C)):F1(this.node(),H).delay}function fe(C,H){return function(){G1(this,C).duration=+H.apply(this,arguments)}}function Se(C,H){return H=+H,function(){G1(this,C).duration=H}}function ge(C){var H=this._id;return arguments.length?this.each((typeof C=="function"?fe:Se)(H,C)):F1(this.node(),H).duration}function Oe(C,H){if(typeof H!="function")throw new Error;return function(){G1(this,C).ease=H}}function ye(C){var H=this._id;return arguments.length?this.each(Oe(H,C)):F1(this.node(),H).ease}function we(C,H){return function(){var V=H.apply(this,arguments);if(typeof V!="function")throw new Error;G1(this,C).ease=V}}function be(C){if(typeof C!="function")throw new Error;return this.each(we(this._id,C))}function ke(C){typeof C!="function"&&(C=L4(C));for(var H=this._groups,V=H.length,L=new Array(V),e=0;e<V;++e)for(var r=H[e],t=r.length,M=L[e]=[],i,o=0;o<t;++o)(i=r[o])&&C.call(i,i.__data__,o,r)&&M.push(i);return new t2(L,this._parents,this._name,this._id)}function Pe(C){if(C._id!==this._id)throw new Error;for(var H=this._groups,V=C._groups,L=H.length,e=V.length,r=Math.min(L,e),t=new Array(L),M=0;M<r;++M)for(var i=H[M],o=V[M],a=i.length,A=t[M]=new Array(a),d,p=0;p<a;++p)(d=i[p]||o[p])&&(A[p]=d);for(;M<L;++M)t[M]=H[M];return new t2(t,this._parents,this._name,this._id)}function Te(C){return(C+"").trim().split(/^|\s+/).every(function(H){var V=H.indexOf(".");return V>=0&&(H=H.slice(0,V)),!H||H==="start"})}function Be(C,H,V){var L,e,r=Te(H)?P4:G1;return function(){var t=r(this,C),M=t.on;M!==L&&(e=(L=M).copy()).on(H,V),t.on=e}}function _e(C,H){var V=this._id;return arguments.length<2?F1(this.node(),V).on.on(C):this.each(Be(V,C,H))}function Re(C){return function(){var H=this.parentNode;for(var V in this.__transition)if(+V!==C)return;H&&H.removeChild(this)}}function Fe(){return this.on("end.remove",Re(this._id))}function $e(C){var H=this._name,V=this._id;typeof C!="function"&&(C=T0(C));for(var L=this._groups,e=L.length,r=new Array(e),t=0;t<e;++t)for(var M=L[t],i=M.length,o=r[t]=new Array(i),a,A,d=0;d<i;++d)(a=M[d])&&(A=C.call(a,a.__data__,d,M))&&("__data__"in a&&(A.__data__=a.__data__),o[d]=A,J0(o[d],H,V,d,o,F1(a,V)));return new t2(r,this._parents,H,V)}function Ee(C){var H=this._name,V=this._id;typeof C!="function"&&(C=V4(C));for(var L=this._groups,e=L.length,r=[],t=[],M=0;M<e;++M)for(var i=L[M],o=i.length,a,A=0;A<o;++A)if(a=i[A]){for(var d=C.call(a,a.__data__,A,i),p,m=F1(a,V),Z=0,S=d.length;Z<S;++Z)(p=d[Z])&&J0(p,H,V,Z,d,m);r.push(d),t.push(a)}return new t2(r,t,H,V)}var De=W2.prototype.constructor;function Ie(){return new De(this._groups,this._parents)}function Ne(C,H){var V,L,e;return function(){var r=N2(this,C),t=(this.style.removeProperty(C),N2(this,C));return r===t?null:r===V&&t===L?e:e=H(V=r,L=t)}}function R8(C){return function(){this.style.removeProperty(C)}}function We(C,H,V){var L,e=V+"",r;return function(){var t=N2(this,C);return t===e?null:t===L?r:r=H(L=t,V)}}function ze(C,H,V){var L,e,r;return function(){var t=N2(this,C),M=V(this),i=M+"";return M==null&&(i=M=(this.style.removeProperty(C),N2(this,C))),t===i?null:t===L&&i===e?r:(e=i,r=H(L=t,M))}}function Ue(C,H){var V,L,e,r="style."+H,t="end."+r,M;return function(){var i=G1(this,C),o=i.on,a=i.value[r]==null?M||(M=R8(H)):void 0;(o!==V||e!==a)&&(L=(V=o).copy()).on(t,e=a),i.on=L}}function Ge(C,H,V){var L=(C+="")=="transform"?x8:_8;return H==null?this.styleTween(C,Ne(C,L)).on("end.style."+C,R8(C)):typeof H=="function"?this.styleTween(C,ze(C,L,T4(this,"style."+C,H))).each(Ue(this._id,C)):this.styleTween(C,We(C,L,H),V).on("end.style."+C,null)}function Qe(C,H,V){return function(L){this.style.setProperty(C,H.call(this,L),V)}}function qe(C,H,V){var L,e;function r(){var t=H.apply(this,arguments);return t!==e&&(L=(e=t)&&Qe(C,t,V)),L}return r._value=H,r}function Ke(C,H,V){var L="style."+(C+="");if(arguments.length<2)return(L=this.tween(L))&&L._value;if(H==null)return this.tween(L,null);if(typeof H!="function")throw new Error;return this.tween(L,qe(C,H,V??""))}function Xe(C){return function(){this.textContent=C}}function je(C){return function(){var H=C(this);this.textContent=H??""}}function Ye(C){return this.tween("text",typeof C=="function"?je(T4(this,"text",C)):Xe(C==null?"":C+""))}function Je(C){return function(H){this.textContent=C.call(this,H)}}function Cr(C){var H,V;function L(){var e=C.apply(this,arguments);return e!==V&&(H=(V=e)&&Je(e)),H}return L._value=C,L}function Hr(C){var H="text";if(arguments.length<1)return(H=this.tween(H))&&H._value;if(C==null)return this.tween(H,null);if(typeof C!="function")throw new Error;return this.tween(H,Cr(C))}function Vr(){for(var C=this._name,H=this._id,V=F8(),L=this._groups,e=L.length,r=0;r<e;++r)for(var t=L[r],M=t.length,i,o=0;o<M;++o)if(i=t[o]){var a=F1(i,H);J0(i,C,V,o,t,{time:a.time+a.delay+a.duration,delay:0,duration:a.duration,ease:a.ease})}return new t2(L,this._parents,C,V)}function Lr(){var C,H,V=this,L=V._id,e=V.size();return new Promise(function(r,t){var M={value:t},i={value:function(){--e===0&&r()}};V.each(function(){var o=G1(this,L),a=o.on;a!==C&&(H=(C=a).copy(),H._.cancel.push(M),H._.interrupt.push(M),H._.end.push(i)),o.on=H}),e===0&&r()})}var er=0;function t2(C,H,V,L){this._groups=C,this._parents=H,this._name=V,this._id=L}function rr(C){return W2().transition(C)}function F8(){return++er}var r2=W2.prototype;t2.prototype=rr.prototype={constructor:t2,select:$e,selectAll:Ee,selectChild:r2.selectChild,selectChildren:r2.selectChildren,filter:ke,merge:Pe,selection:Ie,transition:Vr,call:r2.call,nodes:r2.nodes,node:r2.node,size:r2.size,empty:r2.empty,each:r2.each,on:_e,attr:le,attrTween:ce,style:Ge,styleTween:Ke,text:Ye,textTween:Hr,remove:Fe,tween:ie,delay:Ze,duration:ge,ease:ye,easeVarying:be,end:Lr,[Symbol.iterator]:r2[Symbol.iterator]};var tr={time:null,delay:0,duration:250,ease:k8};function Mr(C,H){for(var V;!(V=C.__transition)||!(V=V[H]);)if(!(C=C.parentNode))throw new Error(`transition ${H} not found`);return V}function ir(C){var H,V;C instanceof t2?(H=C._id,C=C._name):(H=F8(),(V=tr).time=K0(),C=C==null?null:C+"");for(var L=this._groups,e=L.length,r=0;r<e;++r)for(var t=L[r],M=t.length,i,o=0;o<M;++o)(i=t[o])&&J0(i,C,H,o,t,V||Mr(i,H));return new t2(L,this._parents,C,H)}W2.prototype.interrupt=re;W2.prototype.transition=ir;var C7=C=>()=>C;function or(C,{sourceEvent:H,target:V,transform:L,dispatch:e}){Object.defineProperties(this,{type:{value:C,enumerable:!0,configurable:!0},sourceEvent:{value:H,enumerable:!0,configurable:!0},target:{value:V,enumerable:!0,configurable:!0},transform:{value:L,enumerable:!0,configurable:!0},_:{value:e}})}function M2(C,H,V){this.k=C,this.x=H,this.y=V}M2.prototype={constructor:M2,scale:function(C){return C===1?this:new M2(this.k*C,this.x,this.y)},translate:function(C,H){return C===0&H===0?this:new M2(this.k,this.x+this.k*C,this.y+this.k*H)},apply:function(C){return[C[0]*this.k+this.x,C[1]*this.k+this.y]},applyX:function(C){return C*this.k+this.x},applyY:function(C){return C*this.k+this.y},invert:function(C){return[(C[0]-this.x)/this.k,(C[1]-this.y)/this.k]},invertX:function(C){return(C-this.x)/this.k},invertY:function(C){return(C-this.y)/this.k},rescaleX:function(C){return C.copy().domain(C.range().map(this.invertX,this).map(C.invert,C))},rescaleY:function(C){return C.copy().domain(C.range().map(this.invertY,this).map(C.invert,C))},toString:function(){return"translate("+this.x+","+this.y+") scale("+this.k+")"}};var w5=new M2(1,0,0);ar.prototype=M2.prototype;function ar(C){for(;!C.__zoom;)if(!(C=C.parentNode))return w5;return C.__zoom}function B4(C){C.stopImmediatePropagation()}function x3(C){C.preventDefault(),C.stopImmediatePropagation()}function nr(C){return(!C.ctrlKey||C.type==="wheel")&&!C.button}function Ar(){var C=this;return C instanceof SVGElement?(C=C.ownerSVGElement||C,C.hasAttribute("viewBox")?(C=C.viewBox.baseVal,[[C.x,C.y],[C.x+C.width,C.y+C.height]]):[[0,0],[C.width.baseVal.value,C.height.baseVal.value]]):[[0,0],[C.clientWidth,C.clientHeight]]}function $8(){return this.__zoom||w5}function dr(C){return-C.deltaY*(C.deltaMode===1?.05:C.deltaMode?1:.002)*(C.ctrlKey?10:1)}function pr(){return navigator.maxTouchPoints||"ontouchstart"in this}function lr(C,H,V){var L=C.invertX(H[0][0])-V[0][0],e=C.invertX(H[1][0])-V[1][0],r=C.invertY(H[0][1])-V[0][1],t=C.invertY(H[1][1])-V[1][1];return C.translate(e>L?(L+e)/2:Math.min(0,L)||Math.max(0,e),t>r?(r+t)/2:Math.min(0,r)||Math.max(0,t))}function E8(){var C=nr,H=Ar,V=lr,L=dr,e=pr,r=[0,1/0],t=[[-1/0,-1/0],[1/0,1/0]],M=250,i=Z8,o=z2("start","zoom","end"),a,A,d,p=500,m=150,Z=0,S=10;function h(l){l.property("__zoom",$8).on("wheel.zoom",z,{passive:!1}).on("mousedown.zoom",H1).on("dblclick.zoom",n1).filter(e).on("touchstart.zoom",j).on("touchmove.zoom",T2).on("touchend.zoom touchcancel.zoom",j1).style("-webkit-tap-highlight-color","rgba(0,0,0,0)")}h.transform=function(l,f,c,g){var P=l.selection?l.selection():l;P.property("__zoom",$8),l!==P?T(l,f,c,g):P.interrupt().each(function(){x(this,arguments).event(g).start().zoom(null,typeof f=="function"?f.apply(this,arguments):f).end()})},h.scaleBy=function(l,f,c,g){h.scaleTo(l,function(){var P=this.__zoom.k,_=typeof f=="function"?f.apply(this,arguments):f;return P*_},c,g)},h.scaleTo=function(l,f,c,g){h.transform(l,function(){var P=H.apply(this,arguments),_=this.__zoom,R=c==null?u(P):typeof c=="function"?c.apply(this,arguments):c,G=_.invert(R),Y=typeof f=="function"?f.apply(this,arguments):f;return V(E($(_,Y),R,G),P,t)},c,g)},h.translateBy=function(l,f,c,g){h.transform(l,function(){return V(this.__zoom.translate(typeof f=="function"?f.apply(this,arguments):f,typeof c=="function"?c.apply(this,arguments):c),H.apply(this,arguments),t)},null,g)},h.translateTo=function(l,f,c,g,P){h.transform(l,function(){var _=H.apply(this,arguments),R=this.__zoom,G=g==null?u(_):typeof g=="function"?g.apply(this,arguments):g;return V(w5.translate(G[0],G[1]).scale(R.k).translate(typeof f=="function"?-f.apply(this,arguments):-f,typeof c=="function"?-c.apply(this,arguments):-c),_,t)},g,P)};function $(l,f){return f=Math.max(r[0],Math.min(r[1],f)),f===l.k?l:new M2(f,l.x,l.y)}function E(l,f,c){var g=f[0]-c[0]*l.k,P=f[1]-c[1]*l.k;return g===l.x&&P===l.y?l:new M2(l.k,g,P)}function u(l){return[(+l[0][0]+ +l[1][0])/2,(+l[0][1]+ +l[1][1])/2]}function T(l,f,c,g){l.on("start.zoom",function(){x(this,arguments).event(g).start()}).on("interrupt.zoom end.zoom",function(){x(this,arguments).event(g).end()}).tween("zoom",function(){var P=this,_=arguments,R=x(P,_).event(g),G=H.apply(P,_),Y=c==null?u(G):typeof c=="function"?c.apply(P,_):c,I1=Math.max(G[1][0]-G[0][0],G[1][1]-G[0][1]),o1=P.__zoom,P1=typeof f=="function"?f.apply(P,_):f,Y1=i(o1.invert(Y).concat(I1/o1.k),P1.invert(Y).concat(I1/P1.k));return function(T1){if(T1===1)T1=P1;else{var J1=Y1(T1),E7=I1/J1[2];T1=new M2(E7,Y[0]-J1[0]*E7,Y[1]-J1[1]*E7)}R.zoom(null,T1)}})}function x(l,f,c){return!c&&l.__zooming||new y(l,f)}function y(l,f){this.that=l,this.args=f,this.active=0,this.sourceEvent=null,this.extent=H.apply(l,f),this.taps=0}y.prototype={event:function(l){return l&&(this.sourceEvent=l),this},start:function(){return++this.active===1&&(this.that.__zooming=this,this.emit("start")),this},zoom:function(l,f){return this.mouse&&l!=="mouse"&&(this.mouse[1]=f.invert(this.mouse[0])),this.touch0&&l!=="touch"&&(this.touch0[1]=f.invert(this.touch0[0])),this.touch1&&l!=="touch"&&(this.touch1[1]=f.invert(this.touch1[0])),this.that.__zoom=f,this.emit("zoom"),this},end:function(){return--this.active===0&&(delete this.that.__zooming,this.emit("end")),this},emit:function(l){var f=s1(this.that).datum();o.call(l,this.that,new or(l,{sourceEvent:this.sourceEvent,target:h,transform:this.that.__zoom,dispatch:o}),f)}};function z(l,...f){if(!C.apply(this,arguments))return;var c=x(this,f).event(l),g=this.__zoom,P=Math.max(r[0],Math.min(r[1],g.k*Math.pow(2,L.apply(this,arguments)))),_=_1(l);if(c.wheel)(c.mouse[0][0]!==_[0]||c.mouse[0][1]!==_[1])&&(c.mouse[1]=g.invert(c.mouse[0]=_)),clearTimeout(c.wheel);else{if(g.k===P)return;c.mouse=[_,g.invert(_)],c3(this),c.start()}x3(l),c.wheel=setTimeout(R,m),c.zoom("mouse",V(E($(g,P),c.mouse[0],c.mouse[1]),c.extent,t));function R(){c.wheel=null,c.end()}}function H1(l,...f){if(d||!C.apply(this,arguments))return;var c=l.currentTarget,g=x(this,f,!0).event(l),P=s1(l.view).on("mousemove.zoom",Y,!0).on("mouseup.zoom",I1,!0),_=_1(l,c),R=l.clientX,G=l.clientY;M4(l.view),B4(l),g.mouse=[_,this.__zoom.invert(_)],c3(this),g.start();function Y(o1){if(x3(o1),!g.moved){var P1=o1.clientX-R,Y1=o1.clientY-G;g.moved=P1*P1+Y1*Y1>Z}g.event(o1).zoom("mouse",V(E(g.that.__zoom,g.mouse[0]=_1(o1,c),g.mouse[1]),g.extent,t))}function I1(o1){P.on("mousemove.zoom mouseup.zoom",null),i4(o1.view,g.moved),x3(o1),g.event(o1).end()}}function n1(l,...f){if(C.apply(this,arguments)){var c=this.__zoom,g=_1(l.changedTouches?l.changedTouches[0]:l,this),P=c.invert(g),_=c.k*(l.shiftKey?.5:2),R=V(E($(c,_),g,P),H.apply(this,f),t);x3(l),M>0?s1(this).transition().duration(M).call(T,R,g,l):s1(this).call(h.transform,R,g,l)}}function j(l,...f){if(C.apply(this,arguments)){var c=l.touches,g=c.length,P=x(this,f,l.changedTouches.length===g).event(l),_,R,G,Y;for(B4(l),R=0;R<g;++R)G=c[R],Y=_1(G,this),Y=[Y,this.__zoom.invert(Y),G.identifier],P.touch0?!P.touch1&&P.touch0[2]!==Y[2]&&(P.touch1=Y,P.taps=0):(P.touch0=Y,_=!0,P.taps=1+!!a);a&&(a=clearTimeout(a)),_&&(P.taps<2&&(A=Y[0],a=setTimeout(function(){a=null},p)),c3(this),P.start())}}function T2(l,...f){if(this.__zooming){var c=x(this,f).event(l),g=l.changedTouches,P=g.length,_,R,G,Y;for(x3(l),_=0;_<P;++_)R=g[_],G=_1(R,this),c.touch0&&c.touch0[2]===R.identifier?c.touch0[0]=G:c.touch1&&c.touch1[2]===R.identifier&&(c.touch1[0]=G);if(R=c.that.__zoom,c.touch1){var I1=c.touch0[0],o1=c.touch0[1],P1=c.touch1[0],Y1=c.touch1[1],T1=(T1=P1[0]-I1[0])*T1+(T1=P1[1]-I1[1])*T1,J1=(J1=Y1[0]-o1[0])*J1+(J1=Y1[1]-o1[1])*J1;R=$(R,Math.sqrt(T1/J1)),G=[(I1[0]+P1[0])/2,(I1[1]+P1[1])/2],Y=[(o1[0]+Y1[0])/2,(o1[1]+Y1[1])/2]}else if(c.touch0)G=c.touch0[0],Y=c.touch0[1];else return;c.zoom("touch",V(E(R,G,Y),c.extent,t))}}function j1(l,...f){if(this.__zooming){var c=x(this,f).event(l),g=l.changedTouches,P=g.length,_,R;for(B4(l),d&&clearTimeout(d),d=setTimeout(function(){d=null},p),_=0;_<P;++_)R=g[_],c.touch0&&c.touch0[2]===R.identifier?delete c.touch0:c.touch1&&c.touch1[2]===R.identifier&&delete c.touch1;if(c.touch1&&!c.touch0&&(c.touch0=c.touch1,delete c.touch1),c.touch0)c.touch0[1]=this.__zoom.invert(c.touch0[0]);else if(c.end(),c.taps===2&&(R=_1(R,this),Math.hypot(A[0]-R[0],A[1]-R[1])<S)){var G=s1(this).on("dblclick.zoom");G&&G.apply(this,arguments)}}}return h.wheelDelta=function(l){return arguments.length?(L=typeof l=="function"?l:C7(+l),h):L},h.filter=function(l){return arguments.length?(C=typeof l=="function"?l:C7(!!l),h):C},h.touchable=function(l){return arguments.length?(e=typeof l=="function"?l:C7(!!l),h):e},h.extent=function(l){return arguments.length?(H=typeof l=="function"?l:C7([[+l[0][0],+l[0][1]],[+l[1][0],+l[1][1]]]),h):H},h.scaleExtent=function(l){return arguments.length?(r[0]=+l[0],r[1]=+l[1],h):[r[0],r[1]]},h.translateExtent=function(l){return arguments.length?(t[0][0]=+l[0][0],t[1][0]=+l[1][0],t[0][1]=+l[0][1],t[1][1]=+l[1][1],h):[[t[0][0],t[0][1]],[t[1][0],t[1][1]]]},h.constrain=function(l){return arguments.length?(V=l,h):V},h.duration=function(l){return arguments.length?(M=+l,h):M},h.interpolate=function(l){return arguments.length?(i=l,h):i},h.on=function(){var l=o.on.apply(o,arguments);return l===o?h:l},h.clickDistance=function(l){return arguments.length?(Z=(l=+l)*l,h):Math.sqrt(Z)},h.tapDistance=function(l){return arguments.length?(S=+l,h):S},h}var sr=[.3,800],H7=6,b5=class{constructor(H,V){this.host=H;this.width=0;this.height=0;this.transform=w5;this.moved=!1;this.observer=new ResizeObserver(([H])=>{H?.contentRect.width&&this.resize(H.contentRect)});this.zoom=E8().scaleExtent(sr).clickDistance(H7).touchable(!0).extent(()=>[[0,0],[this.width,this.height]]).on("zoom",({transform:H,sourceEvent:V})=>{this.moved||=!!V,this.transform=H,this.host.requestUpdate()});this.padding_px=18;this.footer_px=0;this.attach=H=>{this.observer.disconnect(),H&&(this.stage=s1(H).property("__zoom",this.transform).call(this.zoom).on("dblclick.zoom",null),this.observer.observe(H))};H.addController(this),this.zoom.filter(V)}get scale(){return this.transform.k}get matrix(){return`scale(${this.scale} ${-this.scale})`}sheet(H){let{x:V,y:L}=this.transform,e=`translate:${Math.round(V)}px ${Math.round(L)}px`;return n`<div class="sheet" style=${e}>${this.width?H:s}</div>`}hostConnected(){this.stage&&this.observer.observe(this.stage.node())}hostDisconnected(){this.observer.disconnect()}toScreen([H,V]){return this.transform.apply([H,-V])}toMetres(H){let[V,L]=this.transform.invert(H);return[V,-L]}pointAt({clientX:H,clientY:V}){let L=this.stage?.node()?.getBoundingClientRect();return this.toMetres([H-(L?.left??0),V-(L?.top??0)])}get centre(){return this.toMetres([this.width/2,this.height/2])}place([H,V]){return`translate:${(H*this.scale).toFixed(1)}px ${(-V*this.scale).toFixed(1)}px`}fit(H=this.bounds){if(this.bounds=H,this.moved=!1,!H||!this.width)return;let[V,L,e,r]=H,t=this.height-this.footer_px,M=Math.min(Math.max(1,this.width-2*this.padding_px)/Math.max(1,e-V),Math.max(1,t-2*this.padding_px)/Math.max(1,r-L)),i=w5.translate(this.width/2,t/2).scale(M).translate(-(V+e)/2,(L+r)/2);this.stage&&this.zoom.transform(this.stage,i)}zoomBy(H){this.moved=!0,this.stage&&this.zoom.scaleBy(this.stage,H)}panBy([H,V]){this.moved=!0,this.stage&&this.zoom.translateBy(this.stage,-H,V)}reveal(H){let[V,L]=this.toScreen(H),e=(t,M)=>(Math.min(0,t-this.padding_px)+Math.max(0,t-M+this.padding_px))/this.scale,r=[e(V,this.width),-e(L,this.height)];r.some(Boolean)&&this.panBy(r)}resize({width:H,height:V}){this.width=H,this.height=V,this.moved||this.fit(),this.host.requestUpdate()}};var mr=.5,vr=36,ur=18,cr=40,V7=(C,H,V)=>Math.min(V,Math.max(H,C)),_4=(C,H)=>C?.areas!==H?.areas||C?.floors!==H?.floors||C?.themes!==H?.themes,J=class extends r1{constructor(){super(...arguments);this.floorId="";this.people=[];this.nodes=[];this.pins=[];this.path=[];this.span_m=0;this.zoomable=!1;this.trails=!1;this.uncertainty=!1;this.tiles=!1;this.pickPoints=!1;this.pickNodes=!1;this.view=new b5(this,V=>this.pansOrZooms(V));this.image=new x5(this,this.view);this.crosshair=new u5(this.view,V=>{this.tapPoint(V)});this.walked=new b0(this);this.here=[];this.colours=new Map;this.drawnScale=0;this.onClick=V=>{this.crosshair.at=void 0,this.pickPoints&&this.tapPoint(this.view.pointAt(V))};this.onKey=V=>{if(V.target!==V.currentTarget)return;(this.pickPoints&&this.crosshair.press(V)||this.zoomable&&u0(this.view,V))&&V.preventDefault(),this.requestUpdate()}}get floor(){return B1(this.plan,this.floorId)}get avatarSize(){return Math.round(V7(this.view.scale*.9,26,42))}willUpdate(V){if(V.has("floorId")&&this.walked.clear(),this.view.footer_px=this.zoomable||this.heat?vr:0,["floorId","plan","tiles","span_m"].some(L=>V.has(L))){let L=this.tiles?void 0:t0(this.plan,this.floorId);this.bounds=L&&o6(L,this.span_m),(V.has("floorId")||!this.view.moved)&&this.view.fit(this.bounds)}V.size&&(this.colours=l0(this.people),this.here=this.people.filter(L=>i0(this.hass,this.plan,L)===this.floorId),this.trails&&this.walked.record(this.here))}render(){let{bounds:V,floor:L,view:e}=this,r=V?O6(this.here,L,e.scale,this.avatarSize*.85):[],t=this.here.filter(o=>!r.some(a=>a.person===o)),M=Object.values(this.hass.areas).filter(({area_id:o})=>p5(this.hass,this.plan,o)===this.floorId),i=y6(M,t).filter(({people:o})=>!V||o.length);return!V&&!i.length?n`<p class="empty">This floor has no areas yet.</p>`:n`${V?this.renderStage(V,r):s}
    ${i.length?w6(i,o=>this.renderPerson(o)):s}`}renderStage([V,L,e,r],t){let{floor:M,view:i}=this,o={zoomable:this.zoomable,moved:i.moved,picking:this.pickPoints,pictured:!!M.image,heated:!!this.heat,jumping:this.drawnScale!==i.scale};this.drawnScale=i.scale;let a=`--avatar-size:${this.avatarSize}px;--wall-width:${V7(i.scale/14,2,5)}px;
      --label-size:${V7(i.scale/3,11,14)}px`,A=V7((e-V+1)/(r-L+1),.7,3);return n`<div
      class="stage-frame"
      style="aspect-ratio:${A};padding-bottom:${i.footer_px}px"
    >
      <div
        class="stage ${N1(o)}"
        style=${a}
        role="group"
        aria-label="Map of ${s5(this.hass,this.floorId)}"
        tabindex=${this.zoomable||this.pickPoints?0:s}
        ${I2(i.attach)}
        @click=${this.onClick}
        @keydown=${this.onKey}
      >
        ${i.sheet(n0(this.floorId,this.renderLayers(t)))}
      </div>
      ${this.heat?Z0(this.heat):s}
      ${this.zoomable?c0(i,()=>{i.fit(this.bounds)}):s}
    </div>`}renderLayers(V){let{floor:L,hass:e,view:r}=this,M={points:[...V.map(({shown:o})=>o),...[...this.pins,...L.spots].map(U)],radius_px:this.avatarSize/2+2},i=r.scale<ur?[]:c5(this.plan,this.floorId);return n`${this.image.render(e,L.image)}
      <svg>
        <g transform=${r.matrix}>
          ${L.rooms.map(o=>this.renderRoom(o))}${S0(L,this.heat)}
        </g>
      </svg>
      <svg class="moving" aria-hidden="true">
        <g transform=${r.matrix}>
          ${this.walked.render(this.colours)}
          <path class="route" d=${w1(this.path)} />
        </g>
      </svg>
      ${W1(this.uncertainty?V.filter(({person:o})=>o.radius_m):[],({person:o})=>o.id,o=>this.renderHalo(o))}
      ${h6(r,L)}
      ${L.rooms.map(o=>x6(r,o,e.areas[o.area_id??""]?.name??"",M))}
      ${i.map(o=>n`<div
            class="at mark stairs"
            title=${g0(e,o)}
            style=${r.place(U(o.here))}
          >
            ${O0(e,o)}
          </div>`)}
      ${this.nodes.map(o=>this.renderNode(o))}
      ${this.pins.map(o=>this.renderPin(o))}
      ${W1(V,({person:o})=>o.id,({person:o,shown:a})=>this.renderPerson(o,a))}
      ${this.pickPoints?this.crosshair.render():s}`}renderRoom({area_id:V,polygon:L}){let e=this.here.some(r=>V&&r.area_id===V);return V1`<path class="room ${N1({occupied:e})}" d=${V2(L)} />`}renderHalo({person:V,point:L}){let e=(V.radius_m??0)*this.view.scale/cr,r=`${this.view.place(L)};scale:${e.toFixed(2)}`;return n`<div
      class="at halo"
      style="${r};--person:${this.colours.get(V.id)}"
    ></div>`}renderPerson(V,L){let{id:e,name:r,area_id:t,confidence:M}=V,i=this.hass.areas[t??""]?.name,o={at:!!L,selected:this.selected===e,unsure:(M??1)<mr};return n`<button
      class="person ${N1(o)}"
      style="--person:${this.colours.get(e)};${L?this.view.place(L):""}"
      title=${L?s:r}
      aria-label=${i?`${r}, ${i}`:r}
      @click=${this.tapper("person-tap",e)}
    >
      ${s0(V)}<span class="caption">${r}</span>
    </button>`}renderNode(V){let L=this.floor.nodes[V.id];return L?n`<button
      class="at mark node ${N1({offline:!V.online,selected:this.selected===V.id})}"
      style=${this.view.place(U(L))}
      title=${V.name}
      aria-label=${[V.name,V.online?V.label:"offline"].filter(Boolean).join(", ")}
      ?disabled=${!this.pickNodes}
      @click=${this.tapper("node-tap",V.id)}
    >
      ${y0(V)}
    </button>`:s}renderPin(V){let{id:L,state:e="todo",label:r=""}=V;return n`<button
      class="at mark pin ${e}"
      style=${this.view.place(U(V))}
      aria-label="Pin ${r}${e==="done"?", done":""}"
      @click=${this.tapper("pin-tap",L)}
    >
      ${e==="done"?O(a9):r}
    </button>`}tapper(V,L){return e=>{e.stopPropagation(),I(this,V,{id:L})}}pansOrZooms(V){let{touches:L,ctrlKey:e,button:r}=V;return!this.zoomable||r?!1:this.view.moved||V.type==="mousedown"?!0:V.type==="wheel"?e:L.length>1}tapPoint(V){let[L,e]=V.map(t=>Math.round(t*100)/100),r=n5(this.floor,V)?.area_id??null;I(this,"point-tap",{x:L,y:e,floor_id:this.floorId,area_id:r})}};J.styles=[k0,Z6,Z2,b6],v([w({attribute:!1,hasChanged:_4})],J.prototype,"hass",2),v([w({attribute:!1})],J.prototype,"plan",2),v([w({attribute:!1})],J.prototype,"floorId",2),v([w({attribute:!1})],J.prototype,"people",2),v([w({attribute:!1})],J.prototype,"nodes",2),v([w({attribute:!1})],J.prototype,"pins",2),v([w({attribute:!1})],J.prototype,"path",2),v([w({attribute:!1})],J.prototype,"heat",2),v([w({attribute:!1})],J.prototype,"selected",2),v([w({attribute:!1})],J.prototype,"span_m",2),v([w({type:Boolean})],J.prototype,"zoomable",2),v([w({type:Boolean})],J.prototype,"trails",2),v([w({type:Boolean})],J.prototype,"uncertainty",2),v([w({type:Boolean})],J.prototype,"tiles",2),v([w({type:Boolean,attribute:"pick-points"})],J.prototype,"pickPoints",2),v([w({type:Boolean,attribute:"pick-nodes"})],J.prototype,"pickNodes",2),J=v([F("roomprint-map")],J);var k5=b`
  h2,
  h3,
  p {
    margin: 0;
  }
  h2 {
    font-size: 20px;
    font-weight: 400;
    line-height: 1.3;
  }
  h3 {
    font-size: 16px;
    font-weight: 500;
  }
  a {
    color: var(--rp-accent-text);
  }
  .card {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
    padding: 16px;
    border: 1px solid var(--ha-card-border-color, var(--rp-line));
    border-radius: var(--rp-radius);
    background: var(--rp-surface);
    overflow-wrap: anywhere;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .row.end {
    justify-content: flex-end;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 40px;
    padding: 0 16px;
    border: 0;
    border-radius: 20px;
    background: none;
    color: var(--rp-accent-text);
    font: inherit;
    font-weight: 500;
    text-decoration: none;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }
  :is(button, .button) .icon {
    width: 20px;
    height: 20px;
  }
  @media (hover: hover) {
    :is(button, .button):hover:not(:disabled) {
      background-image: linear-gradient(var(--rp-fill), var(--rp-fill));
    }
  }
  button:disabled {
    opacity: 0.45;
    cursor: default;
  }
  .primary {
    background: var(--ha-color-fill-primary-loud-resting, var(--rp-accent));
    color: var(--text-primary-color, #fff);
  }
  .tonal {
    background: var(--rp-accent-soft);
  }
  .danger {
    color: var(--rp-bad);
  }
  .icon-button {
    flex: none;
    width: 40px;
    padding: 0;
    color: var(--rp-muted);
  }
  .chip {
    min-height: 36px;
    padding: 0 14px;
    border: 1px solid var(--rp-line);
    color: var(--rp-text);
    font-weight: 400;
  }
  .chip[aria-pressed="true"] {
    border-color: transparent;
    background: var(--rp-accent-soft);
    color: var(--rp-accent-text);
    font-weight: 500;
  }
  .field {
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
    color: var(--rp-muted);
    font-size: 12px;
  }
  input:not([type="checkbox"], [type="radio"], [type="range"]),
  select {
    width: 100%;
    min-height: 44px;
    padding: 0 12px;
    border: 1px solid var(--rp-line);
    border-radius: 8px;
    background: var(--rp-surface);
    color: var(--rp-text);
    font: inherit;
    /* iOS zooms in on a field with smaller text. */
    font-size: 16px;
  }
  select {
    appearance: none;
    padding-right: 32px;
    background-image: conic-gradient(from -45deg at bottom, var(--rp-muted) 90deg, #0000 0);
    background-position: right 14px center;
    background-repeat: no-repeat;
    background-size: 10px 5px;
    text-overflow: ellipsis;
  }
  :is(input:not([type="checkbox"]), select):focus-visible {
    outline-offset: -1px;
  }
  input {
    accent-color: var(--rp-accent);
  }
  .alert {
    --tone: var(--rp-accent);
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 10px 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--tone) 13%, transparent);
  }
  .alert > .icon {
    color: var(--tone);
  }
  .alert.success {
    --tone: var(--rp-good);
  }
  .alert.warning {
    --tone: var(--rp-warn);
  }
  .alert.error {
    --tone: var(--rp-bad);
  }
  dialog {
    width: min(480px, 100vw - 32px);
    max-width: none;
    padding: 24px;
    border: 0;
    border-radius: 24px;
    background: var(--card-background-color, #fff);
    color: inherit;
    overflow-wrap: anywhere;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: 16px;
  }
  dialog::backdrop {
    background: #0008;
  }
`;var P5=b`
  :host {
    --rp-accent: var(--primary-color, #009ac7);
    --rp-accent-text: color-mix(in srgb, var(--rp-accent) 75%, var(--rp-text));
    --rp-accent-soft: color-mix(in srgb, var(--rp-accent) 14%, transparent);
    --rp-text: var(--primary-text-color, #141414);
    --rp-muted: var(--secondary-text-color, #5e5e5e);
    --rp-line: var(--divider-color, #0000001f);
    --rp-fill: color-mix(in srgb, var(--rp-text) 6%, transparent);
    --rp-surface: var(--ha-card-background, var(--card-background-color, #fff));
    --rp-good: var(--success-color, #43a047);
    --rp-warn: var(--warning-color, #ffa600);
    --rp-bad: var(--error-color, #db4437);
    --rp-radius: var(--ha-card-border-radius, 12px);
    color: var(--rp-text);
  }
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--rp-accent);
    outline-offset: 2px;
  }
  .icon {
    width: 24px;
    height: 24px;
    flex: none;
    fill: currentColor;
  }
  .muted {
    color: var(--rp-muted);
  }
  .sr-only {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;function a1(C){return C.config.unit_system.length==="mi"?"ft":"m"}function T5(C,H){return a1(C)==="ft"?H/.3048:H}function R4(C,H){return a1(C)==="ft"?H*.3048:H}function $1(C,H,V=1){return`${T5(C,H).toLocaleString(C.locale.language,{maximumFractionDigits:V})} ${a1(C)}`}var D8=b`
  .stage {
    --grid: color-mix(in srgb, var(--ink) 8%, transparent);
    --room: color-mix(in srgb, var(--primary-color) 9%, transparent);
    background-color: var(--paper);
    background-image:
      linear-gradient(var(--grid) 1px, transparent 0),
      linear-gradient(90deg, var(--grid) 1px, transparent 0);
    touch-action: none;
  }
  .surface {
    position: absolute;
    inset: 0;
    cursor: grab;
  }
  .surface.drawing {
    cursor: crosshair;
  }
  .sheet > svg {
    pointer-events: none;
  }
  .room.chosen {
    fill: color-mix(in srgb, var(--primary-color) 22%, transparent);
  }
  .room.unlinked {
    fill: color-mix(in srgb, var(--warning-color, #ffa600) 20%, transparent);
  }
  .pictured .walls {
    stroke: var(--primary-color);
    stroke-opacity: 0.9;
    stroke-width: 2px;
  }
  .outline,
  .sketch,
  .guides,
  .ghost,
  .ruler {
    fill: none;
    stroke: var(--primary-color);
    stroke-width: 3px;
    stroke-linejoin: round;
  }
  .sketch {
    fill: color-mix(in srgb, var(--primary-color) 16%, transparent);
  }
  .guides,
  .ghost,
  .ruler {
    stroke: var(--accent-color, #ff9800);
  }
  .guides {
    stroke-width: 1px;
    stroke-dasharray: 4 4;
  }
  .beneath {
    fill: none;
    stroke: var(--wall);
    stroke-opacity: 0.5;
    stroke-dasharray: 3 4;
  }
  .ghost {
    stroke-width: 2px;
    stroke-dasharray: 6 5;
  }
  .handle {
    cursor: move;
  }
  .handle:disabled {
    pointer-events: none;
  }
  :is(.corner, .wall):disabled,
  .handle:not(.selected, :hover, :focus-visible) > .caption {
    display: none;
  }
  .handle.selected.mark {
    z-index: 1;
    background: var(--primary-color);
    color: var(--text-primary-color, #fff);
  }
  .room-name {
    padding: 1px 4px;
    overflow: hidden;
    border-radius: 6px;
    font-size: 12px;
    font-weight: 500;
    line-height: 1.25;
    text-overflow: ellipsis;
    cursor: pointer;
  }
  .pictured .room-name {
    background: color-mix(in srgb, var(--paper) 85%, transparent);
  }
  .room-name.unlinked {
    font-style: italic;
  }
  .minor {
    width: 22px;
    height: 22px;
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--divider-color);
    color: var(--secondary-text-color);
  }
  .minor > svg {
    width: 14px;
    height: 14px;
  }
  .corner,
  .wall,
  .end {
    display: grid;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
    outline-offset: -4px;
  }
  .corner::after,
  .wall i,
  .dot {
    content: "";
    box-sizing: border-box;
    width: 16px;
    height: 16px;
    border: 2px solid var(--primary-color);
    border-radius: 8px;
    background: var(--paper);
  }
  .wall i {
    width: 22px;
    height: 9px;
  }
  .corner.selected::after {
    background: var(--primary-color);
  }
  .dot {
    width: 12px;
    height: 12px;
    pointer-events: none;
  }
  .dot.first {
    width: 20px;
    height: 20px;
    border-radius: 50%;
  }
  .end {
    border: 2px solid var(--accent-color, #ff9800);
    background: radial-gradient(var(--accent-color, #ff9800) 3px, #ff980026 4px);
    outline-offset: 2px;
  }
  .measure {
    padding: 0 5px;
    border-radius: 8px;
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--divider-color);
    font-size: 11px;
    line-height: 16px;
    white-space: nowrap;
    pointer-events: none;
  }
  .suggested {
    width: 30px;
    height: 30px;
    border: 2px solid #fff;
    background: #d81b60;
    box-shadow: 0 1px 6px rgb(0 0 0 / 50%);
    color: #fff;
    font-weight: 600;
    pointer-events: none;
  }
`;function j2(C,H){return C.floors[H]??=structuredClone(j7)}function Q1(C,[H,V]){C&&Object.assign(C,{x:H,y:V})}function F4(C,H,V){let L=j2(C,H),r=C.stairs.flatMap(({from:t,to:M})=>[t,M]).filter(({floor_id:t})=>t===H);for(let t of L.rooms)t.polygon=t.polygon.map(V);L.doors=L.doors.map(({from:t,to:M})=>({from:V(t),to:V(M)})),L.sockets=L.sockets.map(V);for(let t of[...Object.values(L.nodes),...L.spots,...r])Q1(t,V(U(t)))}function I8(C,H,V){let L=j2(C,H);F4(C,H,e=>D(e,V)),L.image&&Q1(L.image,D(U(L.image),V)),L.offset=D(L.offset,V)}function $4(C,H,V){let[L,e]=e1(C,H);return D(H,[L*V,e*V])}function N8(C,H,V){Q1(C,$4(U(C),H,V)),C.width_m*=V,C.height_m*=V}function W8(C,H,V){let L=A1(C.polygon)??[0,0,0,0],[e,r]=[L[H],H?L[3]:L[2]];for(let t of C.polygon)t[H]=e+(t[H]-e)*V/(r-e||1)}function E4(C,H,V){let L=C.rooms[H];if(!L)return;let e=new Set(C.rooms.map(r=>r!==L&&r.area_id));for(let r of C.spots)!e.has(r.area_id)&&u1(L.polygon,U(r))&&V&&(r.area_id=V);L.area_id=V}function z8(C,H,V,[L,e]){let r=Object.values(C.floors).find(t=>t.nodes[V])?.nodes[V]?.z??null;for(let t of Object.values(C.floors))Reflect.deleteProperty(t.nodes,V);j2(C,H).nodes[V]={x:L,y:e,z:r}}function U8(C,H,V){if(V.kind==="node")Reflect.deleteProperty(C.nodes,V.id);else if(V.kind!=="room"){let{doors:L,spots:e,sockets:r}=C;({door:L,spot:e,socket:r,stairs:H.stairs})[V.kind].splice(V.index,1)}else if(V.corner!==void 0){let L=C.rooms[V.index]?.polygon??[];L.length>3&&L.splice(V.corner,1)}else{let[L]=C.rooms.splice(V.index,1);C.spots=C.spots.filter(e=>e.area_id!==L?.area_id)}}function h3(C,H,V=1/0){let L;for(let e of C){let r=H(e);r<V&&([L,V]=[e,r])}return L}function G8(C,{outlines:H,also:V,reach_m:L,grid_m:e}){let r=[...V,...H.flat()],t=h3(r,m=>K(m,C),L);if(t)return{point:[...t],guides:[]};let M=H.flatMap(g1).filter(([m,Z])=>m[0]!==Z[0]&&m[1]!==Z[1]),i=h3(M,m=>a5(m,C),L);if(i)return{point:X7(i,C),guides:[i]};let o=m=>h3(r,Z=>Math.abs(Z[m]-C[m]),L),a=m=>Math.round(m/e)*e,[A,d]=[o(0),o(1)],p=[A?.[0]??a(C[0]),d?.[1]??a(C[1])];return{point:p,guides:[A,d].flatMap(m=>m?[[m,p]]:[])}}function L7(C,H,V,L){let e=H.flatMap(t=>V.map(M=>e1(M,D(t,C)))),r=t=>h3(e,M=>Math.abs(M[t]),L)?.[t]??0;return D(C,[r(0),r(1)])}function B5(C,H,V,L=1/0){let e=h3(H.flatMap(g1),M=>a5(M,C),L);if(!e)return;let r=Math.min(.5,V/2/K(...e)),t=Math.min(1-r,Math.max(r,r3(e,C)));return{from:l1(e,t-r),to:l1(e,t+r)}}var xr=12,hr={m:.05,ft:.0762},e7=class{constructor(H,V){this.draft=H;this.refresh=V;this.nodes=[];this.floorId="";this.framing={}}get plan(){return this.draft.plan??{floors:{},stairs:[],bounds:null}}get floor(){return B1(this.plan,this.floorId)}get reach_m(){return xr/(this.view?.scale??1)}edit(H){this.preview(H),this.draft.commit()}add(H,V){let L=0;this.edit((e,r)=>L=V(e,r)),this.select({kind:H,index:L-1})}preview(H){this.notice=void 0,this.draft.preview(V=>{H(j2(V,this.floorId),V)})}select(H){this.selection=H,this.say(void 0)}say(H){this.notice=H,this.refresh()}snap(H,V=[],L){let e=this.floor.rooms.filter((M,i)=>i!==L),r=hr[a1(this.hass)],t=e.map(M=>M.polygon);return this.snapped=G8(H,{outlines:t,also:V,reach_m:this.reach_m,grid_m:r}),this.snapped.point}showAll(){this.framing={},this.refresh()}},r7=(C,H)=>C?.kind==="node"?H?.kind==="node"&&C.id===H.id:C!==void 0&&C.kind===H?.kind&&C.index===H.index;var Zr=56;function Q8(C){let{floor:H,selection:V}=C,L=V?.kind==="room"&&H.rooms[V.index];return[...H.rooms.map((e,r)=>fr(C,e,r)),...Or(C),...yr(C),...wr(C),...br(C),...kr(C),...L?gr(C,L,V.index):[],...L?Sr(C,L,V.index):[]]}var S2=({hass:C},H)=>C.areas[H.area_id??""]?.name;function fr(C,H,V){let{point:L,width_m:e}=A5(H.polygon),r=S2(C,H),t={kind:"room",index:V},M=C.floor.rooms.filter(o=>o!==H).flatMap(o=>o.polygon),i=(o,a)=>{let A=L7(e1(o,L),H.polygon,M,a?C.reach_m:0);C.preview(d=>{d.rooms[V]={...H,polygon:H.polygon.map(p=>D(p,A))};for(let p of d.spots)p.area_id===H.area_id&&Q1(p,D(U(p),A))})};return{key:`room ${V}`,point:L,item:t,label:r??"Room without an area",look:r?"room-name":"room-name unlinked",face:r??"Which room?",style:`max-width:${Math.max(0,e*(C.view?.scale??0)-4)}px`,move:r7(t,C.selection)?i:void 0}}function Sr(C,H,V){return H.polygon.map((L,e)=>({key:`corner ${e}`,point:L,item:{kind:"room",index:V,corner:e},label:`Corner ${e+1}`,look:"corner",move:(r,t)=>{let M=H.polygon.filter(o=>o!==L),i=t?C.snap(r,M,V):r;C.preview(o=>o.rooms[V]?.polygon.splice(e,1,i))}}))}function gr(C,H,V){let L=(r,t)=>{let M=l1(r,.5),[i,o]=e1(r[1],r[0]);return{key:`wall ${t}`,point:M,item:{kind:"room",index:V},label:`Wall ${t+1}`,look:"wall",face:n`<i style="rotate:${-Math.atan2(o,i)}rad"></i>`,move:(a,A)=>{let[d,p]=e1(A?C.snap(a,[],V):a,M),m=(p*i-d*o)/(i*i+o*o);C.preview(Z=>{let S=Z.rooms[V]?.polygon??[];S[t]=D(r[0],[-o*m,i*m]),S[(t+1)%S.length]=D(r[1],[-o*m,i*m])})},tap:()=>{C.edit(a=>a.rooms[V]?.polygon.splice(t+1,0,M)),C.select({kind:"room",index:V,corner:t+1})}}},e=r=>K(...r)*(C.view?.scale??0)>=Zr;return g1(H.polygon).flatMap((r,t)=>e(r)?[L(r,t)]:[])}function Or(C){let H=O1(C.floor);return C.floor.doors.map(({from:V,to:L},e)=>({key:`door ${e}`,point:l1([V,L],.5),item:{kind:"door",index:e},label:`Door ${e+1}`,look:"mark minor",face:O(z3),move:r=>{let t=B5(r,H,K(V,L));t&&C.preview(M=>M.doors.splice(e,1,t))}}))}function yr(C){return C.floor.spots.map((H,V)=>({key:`spot ${V}`,point:U(H),item:{kind:"spot",index:V},label:H.name,look:"mark minor",face:n`${O(v2)}<span class="caption">${H.name}</span>`,move:L=>{n5(C.floor,L)?.area_id===H.area_id&&C.preview(e=>{Q1(e.spots[V],L)})}}))}function wr(C){return c5(C.plan,C.floorId).map(H=>({key:`stairs ${H.index}`,point:U(H.here),item:{kind:"stairs",index:H.index},label:g0(C.hass,H),look:"mark minor",face:O0(C.hass,H),move:V=>{C.preview((L,e)=>{Q1(e.stairs[H.index]?.[H.end],V)})}}))}function br(C){return C.floor.sockets.map((H,V)=>({key:`socket ${V}`,point:H,item:{kind:"socket",index:V},label:`Socket ${V+1}`,look:"mark minor",face:O(w9),move:L=>{C.preview(e=>e.sockets.splice(V,1,L))}}))}function kr(C){return Object.entries(C.floor.nodes).map(([H,V])=>{let L=C.nodes.find(e=>e.id===H)??{id:H,name:H,online:!1};return{key:`node ${H}`,point:U(V),item:{kind:"node",id:H},label:L.name,look:L.online?"mark node":"mark node offline",face:y0({...L,label:L.name}),move:e=>{C.preview(r=>{Q1(r.nodes[H],e)})}}})}var Pr=36,q8=22,K8=[34,20];function t7(C,H,V,L=!0){return g1(V).slice(0,L?void 0:-1).flatMap(r=>{let t=K(...r);if(t*H.scale<Pr)return[];let[M,i]=e1(r[1],r[0]),o=l1(r,.5),a=t*H.scale,A=u1(V,D(o,[i/a,-M/a]))?-1:1,d=D(o,[A*i*K8[0]/a,-A*M*K8[1]/a]),[p,m]=H.toScreen(d),S=H.toScreen(o)[0]>0&&H.toScreen(o)[0]<H.width?Math.min(H.width-q8,Math.max(q8,p)):p;return n`<div class="at measure" style=${H.place(H.toMetres([S,m]))}>
      ${$1(C,t,2)}
    </div>`})}var Tr=[0,0,12,10],X8={drawing:44,picture:14},Br=14,Y2=class extends r1{constructor(){super(...arguments);this.view=new b5(this,V=>V.button!==2);this.image=new x5(this,this.view);this.crosshair=new u5(this.view,V=>{this.tap(V)});this.handles=[];this.fit=()=>{let{plan:V,floorId:L}=this.editor;this.view.padding_px=this.editor.floor.image?X8.picture:X8.drawing;let e=t3(M0(V,L)??Tr);this.view.fit(A1([...e,...this.tool.context?.()??[]]))};this.holdStill=()=>{this.view.moved=!0};this.listen=V=>{if(!V)return;let L=W6().container(V).touchable(!0).clickDistance(H7).filter(e=>"touches"in e?e.touches.length===1?!0:(this.editor.draft.cancel(),this.tool.hover?.(void 0),this.listen(V),!1):!e.button).subject(e=>this.begin(e)).on("drag",this.onDrag).on("end",this.onDragEnd);s1(V).call(L)};this.onDrag=({x:V,y:L,subject:e,sourceEvent:r})=>{let t=this.view.toMetres([V,L]);e.moved||=K(e.from,t)*this.view.scale>H7,e.moved&&e.drag.move(t,!r.altKey),this.requestUpdate()};this.onDragEnd=({subject:V,sourceEvent:L})=>{let{editor:e}=this;L.type==="touchcancel"?(e.draft.cancel(),this.tool.hover?.(void 0)):V.moved?(V.drag.end?.(),e.draft.commit()):L.type==="touchend"&&(L.preventDefault(),this.tap(V.from,V.handle)),e.snapped=void 0,e.refresh()};this.onClick=V=>{let L=this.handleOf(V);this.hideCrosshair(),L||this.renderRoot.querySelector(".stage")?.focus({preventScroll:!0}),this.tap(this.view.pointAt(V),L)};this.onHover=V=>{!this.tool.hover||V.pointerType==="touch"||V.buttons||(this.editor.snapped=void 0,this.tool.hover(V.type==="pointermove"?this.view.pointAt(V):void 0),this.requestUpdate())};this.hideCrosshair=()=>{this.crosshair.at=void 0,this.requestUpdate()};this.onKey=V=>{let{editor:L,tool:e,crosshair:r}=this,t=this.handleOf(V),M=v0(V);if(this.holdStill(),t&&M)L.select(t.item),t.move?.(D(t.point,M),!1),L.draft.commit(t.key),this.view.reveal(D(t.point,M));else if(t&&["Delete","Backspace"].includes(V.key)){L.select(t.item),V.currentTarget.focus();return}else if(M&&e.nudge?.(M))L.draft.commit(e.name);else if(!t&&r.press(V))e.hover?.(r.at);else if(!u0(this.view,V))return;V.preventDefault(),this.requestUpdate()}}willUpdate(){let{editor:V,tool:L}=this;V.view=this.view,this.framing!==V.framing&&this.fit(),this.framing=V.framing,this.handles=[...Q8(V),...L.handles?.()??[]]}render(){let{editor:V,tool:L,view:e}=this,r=L.heat?.(),t={pictured:!!V.floor.image,heated:!!r};return n`<div class="stage-frame">
      <div
        class="stage ${N1(t)}"
        style=${this.grid()}
        role="application"
        aria-label="Plan. The arrow keys move a crosshair, and Enter taps."
        tabindex="0"
        ${I2(e.attach)}
        @keydown=${this.onKey}
        @blur=${this.hideCrosshair}
      >
        <div
          class="surface ${L.kinds.includes("room")?"":"drawing"}"
          ${I2(this.listen)}
          @click=${this.onClick}
          @pointerdown=${this.holdStill}
          @pointermove=${this.onHover}
          @pointerleave=${this.onHover}
        >
          ${e.sheet(this.renderFloor())}
        </div>
      </div>
      ${r?Z0(r):n`<div class="legend">${this.gridSquare().name} squares</div>`}
      ${c0(e,this.fit)}
    </div>`}renderFloor(){let{editor:V,tool:L,view:e}=this,{floor:r,hass:t,selection:M,snapped:i}=V,o=M?.kind==="room"?r.rooms[M.index]:void 0;return n`${this.image.render(t,r.image)}
      <svg aria-hidden="true">
        <g transform=${e.matrix}>
          ${r.rooms.map(a=>{let A={chosen:a===o,unlinked:!S2(V,a)};return V1`<path class="room ${N1(A)}" d=${V2(a.polygon)} />`})}
          ${S0(r,L.heat?.())}
          ${o&&V1`<path class="outline" d=${V2(o.polygon)} />`}
          <path class="guides" d=${i?.guides.map(w1).join("")??""} />
          ${L.shapes?.()}
        </g>
      </svg>
      ${o&&t7(t,e,o.polygon)}
      ${W1(this.handles,({key:a})=>a,a=>this.renderHandle(a))}
      ${L.marks?.(e)}${this.crosshair.render()}`}renderHandle(V){let{key:L,look:e,label:r,point:t,item:M,face:i,style:o=""}=V,{selection:a}=this.editor,A=(p=M)=>p?.kind==="room"?p.corner:void 0,d=r7(M,a)&&A()===A(a);return n`<button
      class="at handle ${e} ${d?"selected":""}"
      style="${this.view.place(t)};${o}"
      data-key=${L}
      aria-label=${r}
      ?disabled=${M&&!this.tool.kinds.includes(M.kind)}
    >
      ${i}
    </button>`}gridSquare(){let{hass:V}=this.editor,L=r=>R4(V,r)*this.view.scale>=Br,e=[1,2,5,10,50].find(L)??100;return{metres:R4(V,e),name:`${e} ${a1(V)}`}}grid(){let{x:V,y:L}=this.view.transform,e=this.gridSquare().metres*this.view.scale;return`background-size:${e}px ${e}px;background-position:${V}px ${L}px`}handleOf({target:V}){let L=V.closest(".handle")?.dataset.key;return this.handles.find(e=>e.key===L)}begin({x:V,y:L,sourceEvent:e}){let{editor:r}=this,t=this.view.toMetres([V,L]),{selection:M,floor:i}=r,o=M?.kind==="room"&&this.tool.kinds.includes("room")&&M.index,a=o!==!1&&u1(i.rooms[o]?.polygon??[],t),A=this.handleOf(e),d=A??this.handles.find(({key:Z})=>a&&Z===`room ${o}`),p=d?.move,m=p?{move:(Z,S)=>{d.item&&(r.selection=d.item),p(D(d.point,e1(Z,t)),S)}}:this.tool.drag?.(t);return m&&{x:V,y:L,from:t,drag:m,handle:A,moved:!1}}tap(V,L){L?.tap?L.tap():L?this.editor.select(L.item):this.tool.tap?.(V),this.editor.snapped=void 0,this.editor.refresh()}};Y2.styles=[k0,D8],v([w({attribute:!1,hasChanged:()=>!0})],Y2.prototype,"editor",2),v([w({attribute:!1})],Y2.prototype,"tool",2),Y2=v([F("roomprint-plan-canvas")],Y2);var MC=Symbol.for("immer-nothing"),j8=Symbol.for("immer-draftable"),i1=Symbol.for("immer-state");function Z1(C,...H){throw new Error(`[Immer] minified error nr: ${C}. Full error at: https://bit.ly/3cXEKWf`)}var X=Object,g2=X.getPrototypeOf,o7="constructor",i2="prototype",M7="configurable",f3="enumerable",Z3="writable",$5="value",q1=C=>!!C&&!!C[i1];function E1(C){return!C||typeof C!="object"&&typeof C!="function"?!1:b3(C)||iC(C)||!!C[j8]||!!C[o7]?.[j8]||k3(C)||P3(C)}var _r=X[i2][o7].toString(),Y8=new WeakMap;function iC(C){if(!C||!j4(C))return!1;let H=g2(C);if(H===null||H===X[i2])return!0;let V=X.hasOwnProperty.call(H,o7)&&H[o7];if(V===Object)return!0;if(!R5(V))return!1;let L=Y8.get(V);return L===void 0&&(L=Function.toString.call(V),Y8.set(V,L)),L===_r}function X4(C,H,V=!0){let L=C5(C);if(L===0){let e=V?Reflect.ownKeys(C):X.keys(C);for(let r=0;r<e.length;r++){let t=e[r];H(t,C[t],C)}}else if(L===1)for(let e=0;e<C.length;e++)H(e,C[e],C);else C.forEach((e,r)=>H(r,e,C))}function C5(C){let H=C[i1];return H?H.type_:b3(C)?1:k3(C)?2:P3(C)?3:0}var J8=(C,H,V=C5(C))=>V===2?C.has(H):X[i2].hasOwnProperty.call(C,H),p7=(C,H,V=C5(C))=>V===2?C.get(H):C[H],a7=(C,H,V,L=C5(C))=>{L===2?C.set(H,V):L===3?C.add(V):C[H]=V};function Rr(C,H){return C===H?C!==0||1/C===1/H:C!==C&&H!==H}var b3=Array.isArray,k3=C=>C instanceof Map,P3=C=>C instanceof Set,j4=C=>typeof C=="object",R5=C=>typeof C=="function",D4=C=>typeof C=="boolean";function Y4(C){let H=+C;return H>>>0===H&&""+H==""+C}var b1=C=>C.copy_||C.base_;var S3=C=>C.modified_?C.copy_:C.base_,Fr=Array[i2][Symbol.iterator],oC=C=>typeof C=="string"&&C.charCodeAt(0)-48<10&&Y4(C);function i7(C,H,V){if(k3(C))return new Map(C);if(P3(C))return new Set(C);if(b3(C))return X.isFrozen(C)&&X.getPrototypeOf(C)===Array[i2]&&C[Symbol.iterator]===Fr&&(H!==!0||!C.includes(void 0))?[...C]:Array[i2].slice.call(C);let L=iC(C);if(H===!0||H==="class_only"&&!L){let e=g2(C),r=e===X[i2]||e===null,t=Reflect.ownKeys(C),M=e===X[i2]?{}:X.create(e);for(let i=0;i<t.length;i++){let o=t[i];if(o===i1)continue;let a=X.getOwnPropertyDescriptor(C,o);a.get||a.set?X.defineProperty(M,o,{[M7]:!0,[Z3]:!0,[f3]:a[f3],[$5]:C[o]}):r&&a[f3]&&(a[M7]||a[Z3]===!1)&&o!=="__proto__"?M[o]=a[$5]:(a[Z3]===!1&&(a[Z3]=!0,a[M7]=!0),X.defineProperty(M,o,a))}return M}else{let e=g2(C);if(e!==null&&L)return V&&!X[i2].hasOwnProperty.call(C,"__proto__")?X.assign({},C):{...C};let r=X.create(e);return X.assign(r,C)}}function J2(C,H=!1){if(!CC(C)||!H)return C;let V=[C];function L(e){CC(e)&&V.push(e)}for(;V.length;){let e=V.pop(),r=C5(e);if(r<2){let t=r===0?X.keys(e):void 0,M=t?t.length:e.length;for(let i=0;i<M;i++)L(e[t?t[i]:i])}else e.forEach(L)}return C}function CC(C){return E5(C)||q1(C)||!E1(C)?!1:(C5(C)>1&&(X.defineProperties(C,{set:_5,add:_5,clear:_5,delete:_5}),k3(C)&&X.defineProperties(C,{getOrInsert:_5,getOrInsertComputed:_5})),X.freeze(C),!0)}function $r(){Z1(2)}var _5={[$5]:$r};function E5(C){return C===null||!j4(C)?!0:X.isFrozen(C)}var W4="MapSet",n7="Patches",Er="ArrayMethods",aC={};function O3(C){let H=aC[C];return H||Z1(0,C),H}function z4(C){return aC[C]}var y3,nC=()=>y3,Dr=(C,H)=>({drafts_:[],parent_:C,immer_:H,unfinalizedDrafts_:0,handledSet_:void 0,processedForPatches_:void 0,mapSetPlugin_:z4(W4),arrayMethodsPlugin_:z4(Er)});function HC(C,H){H&&(C.patchPlugin_=O3(n7),C.patches_=[],C.inversePatches_=[],C.patchListener_=H)}function U4(C){G4(C),C.drafts_.forEach(Ir),C.drafts_=null}function G4(C){C===y3&&(y3=C.parent_)}var VC=C=>y3=Dr(y3,C);function Ir(C){C.type_===0||C.type_===1?C.revoke_():C.revoked_=!0}function LC(C,H){H.unfinalizedDrafts_=H.drafts_.length;let V=H.drafts_[0].draft_;if(C!==void 0&&C!==V){V[i1].modified_&&(U4(H),Z1(4)),E1(C)&&(C=eC(H,C));let{patchPlugin_:e}=H;e&&e.generateReplacementPatches_(V[i1].base_,C,H)}else C=eC(H,V);return AC(H)&&(Nr(H),J2(C,!0)),U4(H),H.patches_&&H.patchListener_(H.patches_,H.inversePatches_),C!==MC?C:void 0}function eC(C,H){if(E5(H))return H;let V=H[i1];return V?g3(V,C)?V.modified_?(V.finalized_||(Ur(C,V.callbacks_),sC(V,C)),V.copy_):V.base_:H:Q4(H,C)}var AC=C=>!C.parent_&&C.immer_.autoFreeze_;function Nr(C){let H=C.drafts_;for(let V=H.length-1;V>=0;V--){let L=H[V],{copy_:e}=L;if(!L.modified_||!e||E5(e))continue;if(!E5(L.base_)||L.type_===3){J2(e,!0);continue}let{assigned_:r}=L;if(L.type_===1&&L.allIndicesReassigned_){if(Wr(r)){J2(e,!0);continue}}else r&&r.forEach((t,M)=>{t&&dC(L,e,M)&&J2(p7(e,M,L.type_),!0)});J2(e)}}function Wr(C){for(let[H,V]of C)if(V&&H!=="length")return!0;return!1}function dC(C,H,V){switch(C.type_){case 2:return!0;case 1:return Y4(V);default:return typeof V=="string"&&Object.prototype.propertyIsEnumerable.call(H,V)}}function pC(C){C.finalized_=!0,C.scope_.unfinalizedDrafts_--}function I4(C,H){!C.finalized_&&!(C.modified_&&H.patches_)&&pC(C)}var g3=(C,H)=>C.scope_===H,zr=[];function lC(C,H,V,L){let e=b1(C),r=C.type_;if(L!==void 0&&p7(e,L,r)===H){a7(e,L,V,r);return}if(r===1&&!C.draftLocations_&&C.scope_.drafts_.length<=16&&(C.draftLocations_={values_:e,remaining_:4}),!C.draftLocations_&&r===0&&!C.scope_.immer_.useStrictShallowCopy_&&!Object.getOwnPropertySymbols(e).length&&(C.draftLocations_={values_:Object.values(e),remaining_:16}),C.draftLocations_&&!(C.draftLocations_ instanceof Map)){let M=C.draftLocations_;if(M.absent_===H)return;if(M.remaining_>0){if(M.remaining_--,r===1){let i=0;for(;(i=Array.prototype.indexOf.call(e,H,i))!==-1;)e[i++]=V;return}if(!M.values_.includes(H)){M.absent_=H;return}}else if(r===0&&!M.values_.some(q1)){C.draftLocations_=new Map;return}C.draftLocations_=void 0}if(!C.draftLocations_){let M=C.draftLocations_=new Map;X4(e,(i,o)=>{if(q1(o)){let a=M.get(o)||[];a.push(i),M.set(o,a)}})}let t=C.draftLocations_.get(H)??zr;for(let M of t)a7(e,M,V,r)}function Ur(C,H){let V=C.drafts_,L=C.mapSetPlugin_;for(let r=V.length-1;r>=0;r--){let t=V[r];L?.fixSetContents(t);let M=t.parent_;M?.copy_&&t.key_!==void 0&&lC(M,t.draft_,S3(t),t.key_)}for(;H.length>0;)H.pop()(C);let{patchPlugin_:e}=C;for(let r=V.length-1;r>=0;r--){let t=V[r];t.parent_&&t.key_!==void 0?sC(t,C):t.modified_&&e&&e.generatePatches_(t,[],C)}}function sC(C,H){if(C.modified_&&!C.finalized_&&(C.type_===3||C.type_===1&&C.allIndicesReassigned_||(C.assigned_?.size??0)>0)){let{patchPlugin_:L}=H;if(L){let e=L.getPath(C);e&&L.generatePatches_(C,e,H)}pC(C)}}function Gr(C,H,V){let{scope_:L}=C;if(q1(V)){let e=V[i1];g3(e,L)&&e.callbacks_.push(function(){F5(C,H);let t=S3(e);lC(C,V,t,H)})}else E1(V)&&C.callbacks_.push(function(){let r=b1(C);if(C.type_===3)r.has(V)&&Q4(V,L);else{if(L.drafts_.length<2||!C.copy_)return;let{assigned_:t,allIndicesReassigned_:M}=C;(p7(r,H,C.type_)===V?t.get(H)===!0:M&&r.includes(V))&&Q4(V,L,dC(C,C.copy_,H))}})}function Q4(C,H,V=!0){if(!H.immer_.autoFreeze_&&H.unfinalizedDrafts_<1)return C;if(!q1(C)&&E1(C)){let L=H.immer_.shouldUseStrictIteration(),e=V&&!L&&AC(H);Qr(C,H,e?void 0:H.handledSet_??(H.handledSet_=new Set),L,e)}return C}function Qr(C,H,V,L,e){let r=[C];for(;r.length;){let t=r.pop();if(E5(t)||V?.has(t))continue;if(!L){if(b3(t)){let o=t.length,a=!1;for(let A=0;A<o;A++){let d=t[A];if(d===null||typeof d!="object")continue;a=!0;let p=d[i1];if(p){if(g3(p,H)){let m=S3(p);t[A]=m,I4(p,H),e&&!p.modified_&&r.push(m)}}else r.push(d)}V&&(a||o>8)&&V.add(t),e&&Object.freeze(t);continue}if(g2(t)===Object.prototype){let o=!1,a=0;for(let A in t){a++;let d=t[A];if(d===null||typeof d!="object")continue;o=!0;let p=d[i1];if(p){if(g3(p,H)){let m=S3(p);t[A]=m,I4(p,H),e&&!p.modified_&&r.push(m)}}else r.push(d)}V&&(o||a>8)&&V.add(t),e&&Object.freeze(t);continue}if(!E1(t))continue}let M=C5(t);V?.add(t);let i=M===3?new Set(t):t;M===3&&t.clear(),X4(i,(o,a)=>{if(a===null||typeof a!="object"&&typeof a!="function")M===3&&t.add(a);else if(q1(a)){let A=a[i1];if(g3(A,H)){let d=S3(A);a7(t,o,d,M),I4(A,H),e&&!A.modified_&&r.push(d)}else M===3&&t.add(a)}else E1(a)&&r.push(a),M===3&&t.add(a)},L),e&&J2(t)}}function qr(C,H){let V=b3(C),L={type_:V?1:0,scope_:H?H.scope_:nC(),modified_:!1,finalized_:!1,assigned_:void 0,parent_:H,base_:C,draft_:null,copy_:null,revoke_:null,isManual_:!1,callbacks_:void 0,childKey_:void 0,childDraft_:void 0,baseIsDraft_:!!C[i1]},e=L,r=w3;V&&(e=[L],r=A7);let{revoke:t,proxy:M}=Proxy.revocable(e,r);return L.draft_=M,L.revoke_=t,[M,L]}var rC=Object.prototype.hasOwnProperty,w3={get(C,H){if(H===i1)return C;let V=b1(C);if(!rC.call(V,H)){if(C.type_===1&&typeof H=="string"){let e=C.scope_.arrayMethodsPlugin_;if(e?.isArrayOperationMethod(H))return e.createMethodInterceptor(C,H)}return Xr(C,V,H)}let L=V[H];if(C.finalized_||L===null||typeof L!="object"&&typeof L!="function")return L;if(L===(C.baseIsDraft_?N4(C.base_,H):C.base_[H])||Kr(C,H,L)){if(!E1(L)||C.type_===1&&C.operationMethod&&typeof H=="string"&&Y4(H))return L;let e=C.type_===1?+H:H;if(!C.copy_){if(C.childDraft_===void 0)return C.childKey_=e,C.childDraft_=d7(C.scope_,L,C,e);if(C.childKey_===e)return C.childDraft_}F5(C,H);let r=d7(C.scope_,L,C,e);return C.copy_[e]=r}return L},has(C,H){return H in b1(C)},ownKeys(C){return Reflect.ownKeys(b1(C))},set(C,H,V){let L=b1(C),e=rC.call(L,H)?void 0:mC(L,H);if(e?.set)return e.set.call(C.draft_,V),!0;if(!C.modified_){let r=q4(C,H)??N4(b1(C),H),t=r?.[i1];if(t&&t.base_===V)return F5(C,H),C.copy_[H]=V,C.assigned_.delete(H),!0;if(Rr(V,r)&&(V!==void 0||J8(C.base_,H,C.type_)))return!0;F5(C,H),tC(C)}return C.copy_[H]===V&&(V!==void 0||J8(C.copy_,H,C.type_))||Number.isNaN(V)&&Number.isNaN(C.copy_[H])||(C.copy_[H]=V,C.assigned_.set(H,!0),Gr(C,H,V)),!0},deleteProperty(C,H){return F5(C,H),N4(C.base_,H)!==void 0||H in C.base_?(C.assigned_.set(H,!1),tC(C)):C.assigned_.delete(H),C.copy_&&delete C.copy_[H],!0},getOwnPropertyDescriptor(C,H){let V=b1(C),L=Reflect.getOwnPropertyDescriptor(V,H);return L&&{[Z3]:!0,[M7]:C.type_!==1||H!=="length",[f3]:L[f3],[$5]:q4(C,H)??V[H]}},defineProperty(){Z1(11)},getPrototypeOf(C){return g2(C.base_)},setPrototypeOf(){Z1(12)}},A7={get(C,H,V){return w3.get(C[0],H,V)},has(C,H){return H in b1(C[0])},ownKeys(C){return Reflect.ownKeys(b1(C[0]))},getOwnPropertyDescriptor(C,H){return w3.getOwnPropertyDescriptor(C[0],H)},defineProperty(){Z1(11)},getPrototypeOf(C){return g2(C[0].base_)},setPrototypeOf(){Z1(12)}};A7.deleteProperty=function(C,H){return A7.set.call(this,C,H,void 0)};A7.set=function(C,H,V){let L=C[0];if(H!=="length"||!z4(n7))return w3.set.call(this,L,H,V,L);let e=b1(L).length,r=w3.set.call(this,L,H,V,L),t=Math.min(e,L.base_.length);for(let M=+V;M<t;M++)L.assigned_.set(""+M,!0);return r};function q4(C,H){if(C.copy_||C.childDraft_===void 0)return;let V=C.type_===1?+H:H;return C.childKey_===V?C.childDraft_:void 0}function N4(C,H){let V=C[i1];return V?q4(V,H)??b1(V)[H]:C[H]}function Kr(C,H,V){if(C.type_!==1||!C.allIndicesReassigned_||!E1(V)||V[i1])return!1;let L=C;return(L.baseRefs_??(L.baseRefs_=new Set(L.base_))).has(V)}function Xr(C,H,V){let L=mC(H,V);return L?$5 in L?L[$5]:L.get?.call(C.draft_):void 0}function mC(C,H){if(!(H in C))return;let V=g2(C);for(;V;){let L=Object.getOwnPropertyDescriptor(V,H);if(L)return L;V=g2(V)}}function tC(C){let H=C;for(;H&&!H.modified_;){H.modified_=!0;let V=H.parent_;V&&!V.copy_&&V.type_<2&&F5(V,H.key_),H=V}}function F5(C,H){if(!C.copy_){C.assigned_=new Map,C.copy_=i7(C.base_,C.scope_.immer_.useStrictShallowCopy_,C.type_===0&&oC(H));let V=C.childDraft_;if(V!==void 0){let L=C;C.copy_[L.childKey_]=V,L.childKey_=L.childDraft_=void 0}}}var jr=class{constructor(C){this.autoFreeze_=!0,this.useStrictShallowCopy_=!1,this.useStrictIteration_=!1,this.produce=(V,L,e)=>{if(R5(V)&&!R5(L)){let t=L;L=V;let M=this;return function(o=t,...a){return M.produce(o,A=>L.call(this,A,...a))}}R5(L)||Z1(6),e!==void 0&&!R5(e)&&Z1(7);let r;if(E1(V)){let t=VC(this),M=d7(t,V,void 0),i=!0;try{r=L(M),i=!1}finally{i?U4(t):G4(t)}return HC(t,e),LC(r,t)}else if(!V||!j4(V)){if(r=L(V),r===void 0&&(r=V),r===MC&&(r=void 0),this.autoFreeze_&&J2(r,!0),e){let t=[],M=[];O3(n7).generateReplacementPatches_(V,r,{patches_:t,inversePatches_:M}),e(t,M)}return r}else Z1(1,V)},this.produceWithPatches=(V,L)=>{if(R5(V)){let M=L,i=this;return function(a=M,...A){return i.produceWithPatches(a,d=>V.call(this,d,...A))}}let e,r;return[this.produce(V,L,(M,i)=>{e=M,r=i}),e,r]},D4(C?.autoFreeze)&&this.setAutoFreeze(C.autoFreeze);let H=C?.useStrictShallowCopy;(D4(H)||H==="class_only")&&this.setUseStrictShallowCopy(H),D4(C?.useStrictIteration)&&this.setUseStrictIteration(C.useStrictIteration)}createDraft(C){E1(C)||Z1(8),q1(C)&&(C=Yr(C));let H=VC(this),V=d7(H,C,void 0);return V[i1].isManual_=!0,G4(H),V}finishDraft(C,H){let V=C&&C[i1];(!V||!V.isManual_)&&Z1(9);let{scope_:L}=V;return HC(L,H),LC(void 0,L)}setAutoFreeze(C){this.autoFreeze_=C}setUseStrictShallowCopy(C){this.useStrictShallowCopy_=C}setUseStrictIteration(C){this.useStrictIteration_=C}shouldUseStrictIteration(){return this.useStrictIteration_}applyPatches(C,H){let V;for(V=H.length-1;V>=0;V--){let e=H[V];if(e.path.length===0&&e.op==="replace"){C=e.value;break}}V>-1&&(H=H.slice(V+1));let L=O3(n7).applyPatches_;return q1(C)?L(C,H):this.produce(C,e=>L(e,H))}};function d7(C,H,V,L){let[e,r]=k3(H)?O3(W4).proxyMap_(H,V):P3(H)?O3(W4).proxySet_(H,V):qr(H,V);return(V?.scope_??nC()).drafts_.push(r),r.callbacks_=V?.callbacks_??[],r.key_=L,e}function Yr(C){return q1(C)||Z1(10,C),K4(C)}function K4(C){if(!E1(C)||E5(C))return C;let H=C[i1],V=H&&q1(H.base_),L,e=!0,r;if(H){if(!H.modified_)return V?K4(H.base_):H.base_;e=H.scope_.immer_.shouldUseStrictIteration();let{copy_:a}=H;H.type_===0?(r=e?Reflect.ownKeys(a):Object.keys(a),L=i7(a,H.scope_.immer_.useStrictShallowCopy_,oC(r[0]))):L=i7(H.type_===3?C:a,H.scope_.immer_.useStrictShallowCopy_)}else L=i7(C,!0);let t=L,M=P3(L);M&&(L=new Set);let i=H&&!M&&!V?H.base_:void 0,o=(a,A)=>{if(i!==void 0&&A===p7(i,a,H.type_))return;let d=K4(A);(M||d!==A)&&a7(L,a,d)};if(r)for(let a=0;a<r.length;a++)o(r[a],t[r[a]]);else X4(t,o,e);return L}var Jr=globalThis.Iterator,VA=typeof Jr?.from=="function";var Ct=new jr,vC=Ct.produce;var Ht=600,Vt=200,l7=class{constructor(H){this.send=H;this.conflict=!1;this.revision=0;this.past=[];this.future=[]}get unsaved(){return this.settled!==this.saved}get problem(){return this.server?.problem??void 0}get canUndo(){return this.past.length>0}get canRedo(){return this.future.length>0}receive(H){H!==this.server&&(this.server=H,this.catchUp(H))}catchUp(H){this.saving||this.plan&&H.revision===this.revision||(this.unsaved||this.plan!==this.settled?this.conflict=!0:this.useTheirs(),this.onChange?.())}edit(H,V){this.preview(H),this.commit(V)}preview(H){this.settled&&(this.plan=vC(this.settled,V=>{H(V)})),this.onChange?.()}commit(H){!this.settled||!this.plan||this.plan===this.settled||((!H||H!==this.lastKind)&&(this.past=[...this.past.slice(1-Vt),this.settled]),this.future=[],this.settle(this.plan,H))}cancel(){this.plan=this.settled,this.conflict&&!this.unsaved&&this.useTheirs(),this.onChange?.()}undo(){this.travel(this.past,this.future)}redo(){this.travel(this.future,this.past)}useTheirs(){this.server&&(this.plan=this.settled=this.saved=this.server.plan,this.revision=this.server.revision,this.past=[],this.future=[],this.conflict=!1,this.error=this.lastKind=void 0,this.onChange?.())}keepMine(){this.revision=this.server?.revision??this.revision,this.conflict=!1,this.save()}save(){return clearTimeout(this.timer),this.saving??=this.saveAll().finally(()=>{this.saving=void 0,this.server&&this.server.revision>this.revision&&this.catchUp(this.server),this.onChange?.()})}async saveAll(){this.error=void 0;try{for(;this.settled&&this.unsaved&&!this.conflict;){let H=this.settled,V=await this.send(H,this.revision);this.revision=V.revision,this.saved=H,this.plan===H&&(this.plan=this.settled=this.saved=V.plan)}}catch(H){H.code==="conflict"?this.conflict=!0:this.error=t1(H)}}travel(H,V){let L=H.pop();!L||!this.settled||(V.push(this.settled),this.settle(L))}settle(H,V){this.plan=this.settled=H,this.lastKind=V,this.error=void 0,clearTimeout(this.timer),this.timer=setTimeout(()=>{this.save()},Ht),this.onChange?.()}};var Lt={m:1,cm:.01,mm:.001,ft:.30479999999999996,"'":.30479999999999996,in:.0254,'"':.0254},et=/^(-?)(\d+\.?\d*|\.\d+)(m|cm|mm|ft|'|in|")?(?:-?(\d+\.?\d*)(?:in|")?)?$/;function s7(C,H){let V=C.toLowerCase().replace(",",".").replace(/[’′]/g,"'").replace(/[”″]|''/g,'"');if(/\d\s+\d|\.\d{3}\s*[cm]m/.test(V))return;let[,L,e,r,t]=et.exec(V.replace(/\s/g,""))??[];if(!e||t&&r!=="ft"&&r!=="'")return;let M=Number(e)*(Lt[r??H]??1)+Number(t??0)*.0254;return L?-M:M}var W=C=>n`<p class="hint">${C}</p>`;function Q(C,H,{look:V="tonal",path:L="",disabled:e=!1}={}){return n`<button type="button" class=${V} ?disabled=${e} @click=${H}>
    ${L?O(L):s}${C}
  </button>`}var o2=(C,H,V)=>n`<button class="chip" aria-pressed=${H} @click=${V}>${C}</button>`;function T3(C,H,V,L,{inputmode:e="text",placeholder:r=""}={}){let t=({target:M})=>{let i=M,o=L(i.value.trim());o&&V&&(i.value=V),C.say(o)};return n`<label class="field">
    ${H}
    ${n0(JSON.stringify([C.floorId,C.selection]),n`<input
        maxlength="100"
        autocomplete="off"
        enterkeyhint="done"
        inputmode=${e}
        placeholder=${r}
        .value=${V}
        @change=${t}
      />`)}
  </label>`}function H5(C,H,V,L,{range:[e,r],clear:t,placeholder:M}){let{hass:i}=C,o=typeof V=="number"?`${+T5(i,V).toFixed(2)}`:"",a=d=>{let p=s7(d,a1(i));if(!d&&t)t();else if(p!==void 0&&p>=e&&p<=r)L(p);else return`Enter a length from ${$1(i,e)} to ${$1(i,r)}.`},A=e>=0&&a1(i)==="m"?"decimal":"text";return T3(C,`${H} (${a1(i)})`,o,a,{inputmode:A,placeholder:M})}function C9(C){let H=C.selection;if(!H)return;C.edit((L,e)=>{U8(L,e,H)});let V=H.kind==="room"&&H.corner!==void 0;C.select(V?{kind:"room",index:H.index}:void 0)}function uC(C){let H=C.selection;if(H)return H.kind==="node"?at(C,H.id):H.kind==="room"?rt(C,H):H.kind==="socket"?O2(C,"Socket"):{door:ot,spot:nt,stairs:At}[H.kind](C,H.index)}function O2(C,H,V="Delete"){let L=()=>{C9(C)},e=()=>{C.select()};return n`<div class="heading">
    <h3 class="grow">${H}</h3>
    <button class="icon-button" aria-label=${V} title=${V} @click=${L}>
      ${O(W3)}
    </button>
    ${Q("Done",e,{look:""})}
  </div>`}function rt(C,{index:H,corner:V}){let L=C.floor.rooms[H];if(!L)return;let e=S2(C,L);return V!==void 0?n`${O2(C,`Corner of ${e??"the room"}`,"Delete corner")}
    ${W("Drag it into place. Tap the middle of a wall to add another.")}`:e?n`${O2(C,e)}
    <div class="fields">${Mt(C,L,H)}${it(C,L,H)}</div>`:n`${O2(C,"Which room is this?")}${tt(C,H)}`}function m7({hass:C,plan:H,floorId:V}){let L=Object.values(H.floors),e=new Set(L.flatMap(r=>r.rooms.map(t=>t.area_id)));return Object.values(C.areas).filter(({area_id:r,floor_id:t})=>!e.has(r)&&(t??V)===V).sort((r,t)=>+!r.floor_id-+!t.floor_id||r.name.localeCompare(t.name))}function tt(C,H){let V=e=>{C.edit(r=>{E4(r,H,e)})},L=async e=>{e.preventDefault();let r=e.target.querySelector("input")?.value.trim(),{hass:t,floorId:M,selection:i}=C;if(r)try{let a={type:"config/area_registry/create",name:r,...M?{floor_id:M}:{}},{area_id:A}=await t.callWS(a);C.selection===i&&V(A)}catch(o){C.say(t1(o))}};return n`<div class="row">
    ${m7(C).map(({area_id:e,name:r})=>o2(r,!1,()=>{V(e)}))}
    <form class="new-area" @submit=${L}>
      <input aria-label="New area" placeholder="New area" maxlength="100" required />
      <button class="icon-button" aria-label="Create the area">${O(r5)}</button>
    </form>
  </div>`}function Mt(C,H,V){return n`<label class="field wide">
    Area
    <select @change=${({target:e})=>{let r=e,t=r.value||null;r.selectedIndex=0,C.edit(M=>{E4(M,V,t)})}}>
      <option value=${H.area_id??""}>${S2(C,H)}</option>
      ${m7(C).map(({area_id:e,name:r})=>n`<option value=${e}>${r}</option>`)}
      <option value="">A new area…</option>
    </select>
  </label>`}function it(C,H,V){let[L,e,r,t]=A1(H.polygon)??[0,0,0,0],M=(i,o,a)=>H5(C,i,a,d=>{C.edit(p=>{p.rooms[V]&&W8(p.rooms[V],o,d)})},{range:[.3,200]});return[M("Width",0,r-L),M("Depth",1,t-e)]}function ot(C,H){let V=C.floor.doors[H];if(!V)return;let L=e=>{let r=O1(C.floor),t=B5(l1([V.from,V.to],.5),r,e);t&&C.edit(M=>M.doors.splice(H,1,t))};return n`${O2(C,"Door")}
    <div class="fields">
      ${H5(C,"Width",K(V.from,V.to),L,{range:[.3,50]})}
      ${W("Make it as wide as the wall for an open-plan space.")}
    </div>`}function at(C,H){let V=C.floor.nodes[H];if(!V)return;let L=C.nodes.find(t=>t.id===H),e=t=>{C.edit(M=>M.nodes[H]={...V,z:t})},r=()=>{e(null)};return n`${O2(C,L?.name??H,"Take off the plan")}
    <div class="fields">
      ${H5(C,"Height",V.z,e,{range:[0,20],clear:r,placeholder:"Optional"})}
      ${W(L?"Drag it to where it really is.":"Home Assistant no longer has this node.")}
    </div>`}var J4=C=>C.toLowerCase().normalize("NFD").replace(/\p{M}/gu,"").replace(/[^\p{L}\p{N}]+/gu," ").trim();function nt(C,H){let{spots:V}=C.floor,L=V[H];if(!L)return;let e=M=>{C.edit(i=>i.spots.splice(H,1,{...L,...M}))},r=M=>{let i=V.filter(o=>o!==L&&o.area_id===L.area_id);if(!J4(M))return"A spot needs a name.";if(i.some(o=>J4(o.name)===J4(M)))return`This room has a ${M} already.`;e({name:M})},t=M=>{e({radius_m:M})};return n`${O2(C,L.name)}
    <div class="fields">
      ${T3(C,"Name",L.name,r)}
      ${H5(C,"Radius",L.radius_m,t,{range:[.3,20]})}
    </div>`}function At(C,H){let{hass:V,plan:L,floorId:e}=C,r=c5(L,e).find(M=>M.index===H);if(!r)return;let t=M=>{C.edit((i,o)=>o.stairs.splice(H,1,{from:r.here,to:{...r.there,floor_id:M}}))};return n`${O2(C,"Stairs to")}
    <div class="row">
      ${y1(V,L).map(({id:M,name:i})=>M&&M!==e?o2(i,M===r.there.floor_id,()=>{t(M)}):s)}
    </div>
    ${W("On that floor, drag their other end to where they arrive.")}`}var cC=b`
  :host {
    display: block;
    height: 100%;
    min-height: 340px;
    container-type: inline-size;
  }
  :host > .alert {
    margin: 16px;
    overflow-wrap: anywhere;
  }
  .layout {
    display: grid;
    grid-template: "bar" auto "work" minmax(0, 1fr) "panel" auto "tools" auto / minmax(0, 1fr);
    height: 100%;
    background: var(--card-background-color, #fff);
  }
  .bar {
    display: flex;
    grid-area: bar;
    align-items: center;
    padding: 6px 4px 6px 12px;
    border-bottom: 1px solid var(--rp-line);
  }
  .status {
    min-width: 56px;
    margin-inline-start: 6px;
    color: var(--rp-muted);
    font-size: 12px;
    text-align: end;
    white-space: nowrap;
  }
  .work {
    position: relative;
    display: grid;
    grid-area: work;
    isolation: isolate;
  }
  .welcome {
    position: absolute;
    z-index: 2;
    place-self: center;
    width: min(320px, 100% - 32px);
    max-height: 100%;
    padding: 24px;
    overflow-y: auto;
    box-shadow: 0 4px 24px rgb(0 0 0 / 12%);
    text-align: center;
  }
  .welcome > .icon {
    align-self: center;
    width: 48px;
    height: 48px;
    color: var(--rp-accent);
  }
  .alerts {
    position: absolute;
    z-index: 3;
    inset: 8px 8px auto;
    max-width: 560px;
    margin: auto;
    pointer-events: none;
  }
  .alerts .alert {
    flex-wrap: wrap;
    background: color-mix(in srgb, var(--tone) 16%, var(--card-background-color, #fff));
    box-shadow: 0 2px 8px rgb(0 0 0 / 25%);
    overflow-wrap: anywhere;
  }
  .alerts .grow {
    min-width: 200px;
  }
  .alerts button {
    pointer-events: auto;
  }
  .panel {
    display: flex;
    flex-direction: column;
    grid-area: panel;
    gap: 8px;
    height: 148px;
    padding: 12px 16px 8px;
    overflow-y: auto;
    border-top: 1px solid var(--rp-line);
  }
  .panel[data-blank] {
    display: none;
  }
  .panel > * {
    flex: none;
  }
  .hint {
    color: var(--rp-muted);
    line-height: 1.35;
  }
  .heading {
    display: flex;
    align-items: center;
    margin: -8px -12px -4px 0;
  }
  h3 {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 8px 12px;
  }
  .fields > :is(.field, select) {
    flex: 1 1 70px;
  }
  .fields > :is(.wide, .hint) {
    flex: 2 1 120px;
  }
  .fields > .hint {
    align-self: center;
    font-size: 13px;
  }
  .fields > button {
    min-height: 44px;
    border-radius: 22px;
  }
  .check {
    display: flex;
    align-items: center;
    gap: 4px;
    width: 100%;
    font-size: 13px;
  }
  .strip {
    flex-wrap: nowrap;
    margin: 0 -16px;
    padding: 2px 16px;
    overflow-x: auto;
    scrollbar-width: none;
  }
  .strip > * {
    flex: none;
  }
  .new-area {
    display: flex;
    width: 150px;
    border: 1px dashed var(--rp-muted);
    border-radius: 18px;
  }
  .new-area input:not([type]) {
    min-height: 34px;
    padding-inline-end: 0;
    border: 0;
    border-radius: 18px;
    background: none;
  }
  .new-area button {
    min-height: 34px;
  }
  .tools {
    position: relative;
    display: grid;
    grid-area: tools;
    grid-template-columns: repeat(6, 1fr);
    gap: 2px;
    padding: 4px 8px;
    border-top: 1px solid var(--rp-line);
  }
  .tool {
    flex-direction: column;
    gap: 2px;
    min-height: 52px;
    padding: 0;
    border-radius: 12px;
    color: var(--rp-muted);
    font-size: 12px;
    line-height: 1.2;
  }
  .tool:is([aria-pressed="true"], .active) {
    background: var(--rp-accent-soft);
    color: var(--rp-accent-text);
  }
  .others {
    position: absolute;
    right: 8px;
    bottom: calc(100% + 8px);
    display: none;
    grid-template-columns: repeat(4, 74px);
    padding: 6px;
    border: 1px solid var(--rp-line);
    border-radius: 16px;
    background: var(--card-background-color, #fff);
    box-shadow: 0 4px 16px rgb(0 0 0 / 25%);
  }
  .others.open {
    display: grid;
  }
  @container (min-width: 660px) {
    .layout {
      grid-template:
        "bar tools" 53px "work tools" auto "work panel" minmax(0, 1fr) / minmax(0, 1fr)
        330px;
    }
    .tools,
    .panel {
      border-inline-start: 1px solid var(--rp-line);
    }
    .tools {
      grid-template-columns: repeat(5, 1fr);
      padding: 8px;
      border-top: 0;
    }
    .panel,
    .panel[data-blank] {
      display: flex;
      gap: 12px;
      height: auto;
      padding-top: 16px;
    }
    .more {
      display: none;
    }
    .others,
    .others.open {
      display: contents;
    }
    .strip {
      flex-wrap: wrap;
    }
  }
`;var dt=.85,pt=1,v7=class{constructor(H){this.editor=H;this.name="Door";this.icon=z3;this.kinds=["door"]}panel(){return n`<h3>Add doors</h3>
      ${W("Tap a wall wherever people can walk through it.")}`}tap(H){let{editor:V}=this,L=O1(V.floor),e=B5(H,L,dt,2.5*V.reach_m);if(!e){V.say(L.length?"Tap on a wall.":"Draw the rooms first.");return}V.add("door",r=>r.doors.push(e))}},u7=class{constructor(H){this.editor=H;this.name="Stairs";this.icon=T9;this.kinds=["stairs"]}panel(){return n`<h3>Add stairs</h3>
      ${this.destination?W("Tap where the stairs or the lift leave this floor."):n`<p class="hint">
              Stairs join two floors. Add floors in
              <a href=${i5}>Home Assistant's settings</a> first.
            </p>`}`}tap([H,V]){let{editor:L,destination:e}=this;e&&L.add("stairs",(r,t)=>t.stairs.push({from:{floor_id:L.floorId,x:H,y:V},to:{floor_id:e,x:H,y:V}}))}get destination(){let{hass:H,plan:V,floorId:L}=this.editor,e=y1(H,V).flatMap(({id:t})=>t||[]),r=e.indexOf(L);return e[r+1]??e[r-1]}},c7=class{constructor(H){this.editor=H;this.name="Spot";this.icon=v2;this.kinds=["spot"]}panel(){return n`<h3>Add spots</h3>
      ${W("Tap a sofa, bed or desk. Each spot gets a sensor that tells if someone is there.")}`}tap(H){let{editor:V}=this,L=n5(V.floor,H)?.area_id;if(!L){V.say("Tap inside a room that is linked to an area.");return}let e=new Set(V.floor.spots.map(({name:o})=>o.toLowerCase())),r=1;for(;e.has(`spot ${r}`);)r++;let[t,M]=H,i={area_id:L,name:`Spot ${r}`,x:t,y:M,radius_m:pt};V.add("spot",o=>o.spots.push(i))}};var xC=15,hC=12,x7=class{constructor(H,V,L){this.editor=H;this.use=V;this.chooseFile=L;this.name="Image";this.icon=v9;this.kinds=[];this.uploading=!1}panel(){let{image:H}=this.editor.floor;if(this.uploading)return W("Uploading\u2026");if(!H)return n`${W("A floor plan or a photo of a sketch to draw over: PNG, JPEG, WebP or SVG.")}
        <div class="row">
          ${Q("Upload an image",this.chooseFile,{look:"primary",path:G3})}
        </div>`;let V=()=>{this.use("Scale")},L=()=>{this.editor.edit(r=>r.image=null)},e=()=>this.turnTo(90-H.rotation_deg);return n`<div class="row">
        ${Q("Set the scale",V,{path:U3})}
        ${Q("Replace",this.chooseFile,{look:""})}
        ${Q("Remove",L,{look:"danger"})}
      </div>
      <div class="fields">
        ${T3(this.editor,"Turn (\xB0)",`${-H.rotation_deg||0}`,r=>this.turnTo(Number(r.replace(",","."))))}
        ${Q("90\xB0",e,{path:P9})}
        ${W("Drag the image to slide it under the rooms.")}
      </div>`}drag(H){if(this.editor.floor.image)return{move:V=>{this.nudge(e1(V,H))}}}nudge(H){return this.editor.floor.image?(this.editor.preview(({image:V})=>{V&&Q1(V,D(U(V),H))}),!0):!1}async upload(H){let{editor:V}=this,{floorId:L,floor:e}=V;this.uploading=!0,this.use(this.name);try{let r=this.fitted(await this.send(H),L);V.draft.edit(t=>{j2(t,L).image=r}),!e.image&&V.floorId===L&&this.use("Scale"),V.showAll()}catch(r){V.say(`${H.name}: ${t1(r)}`)}finally{this.uploading=!1}}async send(H){if(H.size>xC*1e6)throw new Error(`The image is larger than ${xC} MB`);return e0(this.editor.hass,"plan/image",H)}fitted({id:H,aspect:V},L){let{plan:e}=this.editor,r=e.floors[L]?.image;if(r)return{...r,id:H,height_m:r.width_m/V};let[t,M,i,o]=M0(e,L)??[0,0,hC,hC/V],[a,A,d]=[(t+i)/2,(M+o)/2,i-t];return{id:H,x:a,y:A,width_m:d,height_m:d/V,rotation_deg:0}}turnTo(H){if(!Number.isFinite(H))return"Enter the turn in degrees, clockwise.";this.editor.edit(({image:V})=>{V&&(V.rotation_deg=-H%360)})}};var ZC=C=>C.rooms.length||!C.image?O1(C):[M3(C.image)],h7=class{constructor(H){this.editor=H;this.name="Line up";this.icon=c9;this.kinds=[]}panel(){let{editor:H,others:V,other:L}=this,e=M=>{H.edit(i=>i.elevation_m=M)},r=()=>{e(null)},t=({id:M,name:i})=>o2(i,M===L?.id,()=>{this.chosen=M,H.showAll()});return n`<div class="fields">
        ${W(L?`Drag this floor until its walls meet the dashed outline of ${L.name}.`:"Once two floors are drawn, line them up here.")}
        ${H5(H,"Floor height",H.floor.elevation_m,e,{range:[-100,500],clear:r,placeholder:"Automatic"})}
      </div>
      ${V.length>1?n`<div class="row strip">${V.map(t)}</div>`:s}`}context(){return this.ghost.flat()}shapes(){return V1`<path class="ghost" d=${f0(this.ghost)} />`}drag(H){let{editor:V}=this;if(!this.other)return;let[L,e]=[ZC(V.floor).flat(),this.ghost.flat()];return{move:(r,t)=>{this.nudge(L7(e1(r,H),L,e,t?V.reach_m:0))}}}nudge(H){let{editor:V}=this;return this.other?(V.preview((L,e)=>{I8(e,V.floorId,H)}),!0):!1}get others(){let{hass:H,plan:V,floorId:L}=this.editor;return c2(V,L)?l5(H,V).filter(({id:e})=>e!==L):[]}get other(){return this.others.find(({id:H})=>H===this.chosen)??this.others[0]}get ghost(){return this.other?ZC(B1(this.editor.plan,this.other.id)):[]}};var lt=[1,2,3,4,6,8,12],Z7=class{constructor(H,V){this.editor=H;this.showFloor=V;this.name="Next node";this.icon=r9;this.kinds=["socket"];this.count=1;this.asking=!1;this.showing="after";this.ask=async()=>{let{editor:H}=this;this.asking=!0,H.say(void 0);try{await H.draft.save(),this.advised=H.plan,this.advice=void 0;let V={type:"roomprint/plan/place",count:this.count},L=this.advice=await H.hass.callWS(V);this.heats={before:this.paint(L,"before"),after:this.paint(L,"after")},this.showing="after",L.nodes[0]&&this.showFloor(L.nodes[0].floor_id)}catch(V){H.notice=t1(V)}this.asking=!1,H.refresh()}}tap(H){let{editor:V}=this;V.selection?V.select():!this.current&&!this.asking&&V.edit(L=>L.sockets.push(H))}heat(){return this.current&&this.heats?.[this.showing][this.editor.floorId]}marks(H){return this.showing==="before"?s:this.current?.nodes.map((V,L)=>V.floor_id===this.editor.floorId?n`<div class="at mark suggested" style=${H.place(U(V))}>${L+1}</div>`:s)}panel(){if(this.current)return this.advicePanel(this.current);let H=Object.values(this.editor.plan.floors).flatMap(L=>L.sockets).length,V=({target:L})=>{this.count=Number(L.value)};return n`<h3>Where should my next node go?</h3>
      ${W(H?`It will go at one of the marked sockets (${H}). Tap the plan to mark more.`:"To keep to places with power, first tap your free sockets on the plan.")}
      <div class="fields">
        <select aria-label="Nodes to add" @change=${V}>
          ${lt.map(L=>n`<option value=${L} ?selected=${L===this.count}>
                ${L===1?"1 more node":`${L} more nodes`}
              </option>`)}
        </select>
        ${Q(this.asking?"Working\u2026":"Suggest",this.ask,{look:"primary",disabled:this.asking})}
      </div>`}get current(){return this.advised===this.editor.plan?this.advice:void 0}advicePanel(H){let{hass:V}=this.editor,L=(t,M)=>o2(`${t}: ${$1(V,H[M].mean_m,2)}`,this.showing===M,()=>{this.showing=M,this.editor.refresh()}),e=({floor_id:t,area_id:M},i)=>{let o=V.areas[M??""]?.name??s5(V,t),a=()=>{this.showing="after",this.showFloor(t)};return Q(`${i+1}. ${o}`,a)};return n`<div class="heading">
        <h3 class="grow">Expected error, simulated</h3>
        ${Q("Done",()=>{this.advice=void 0,this.editor.refresh()},{look:""})}
      </div>
      <div class="row">${L("Now","before")}${L("After","after")}</div>
      <div class="row strip">${H.nodes.map(e)}</div>`}paint(H,V){let{hass:L}=this.editor,e=[H.before,H.after].flatMap(({cells:M})=>Object.values(M).flatMap((i=[])=>i.map(o=>o[2]))).sort((M,i)=>M-i),r=M=>T5(L,e[Math.floor(M*e.length)]??0),t={min:r(.95),max:r(.02),unit:a1(L)};return Object.fromEntries(Object.entries(H[V].cells).map(([M,i=[]])=>{let o=i.map(([a,A,d])=>[a,A,T5(L,d)]);return[M,{...t,cells:o,cell_m:H.cell_m}]}))}};var H9=({nodes:C,plan:H})=>C.filter(({id:V})=>!Object.values(H.floors).some(L=>L.nodes[V])),f7=C=>H9(C).filter(({area_id:H})=>!H||p5(C.hass,C.plan,H)===C.floorId),S7=class{constructor(H){this.editor=H;this.name="Node";this.icon=s2;this.kinds=["node"]}panel(){let{editor:H,next:V}=this,L=f7(H),e=[...L,...H9(H).filter(i=>!L.includes(i))],r=H.hass.areas[V?.area_id??""]?.name,t=({id:i,name:o})=>o2(o,i===V?.id,()=>{this.chosen=i,H.say(void 0)}),M=H.nodes.length?"This floor's nodes are all placed. Drag one to move it.":"There are no nodes yet. Each Bluetooth proxy in Home Assistant becomes one.";return n`<h3>${V?`Tap where ${V.name} is`:"Nodes"}</h3>
      ${V?r?W(`Its area is ${r}.`):s:W(M)}
      ${e.length?n`<div class="row strip">${e.map(t)}</div>`:s}`}tap(H){let{editor:V,next:L}=this;L&&!V.selection&&V.edit((e,r)=>{z8(r,V.floorId,L.id,H)}),V.select()}reset(){this.chosen=void 0}get next(){return H9(this.editor).find(({id:V})=>V===this.chosen)??f7(this.editor)[0]}};var st=.3,V9=(C,H)=>t3(A1([C,H])??[0,0,0,0]),g7=class{constructor(H){this.editor=H;this.name="Room";this.icon=D9;this.kinds=[];this.corners=[];this.close=()=>{let[H,V,L]=this.corners;H&&V&&this.finish(L?this.corners:V9(H,V))}}reset(){this.corners=[],this.dragged=this.pointer=void 0}back(){return this.corners.pop()!==void 0}hover(H){this.dragged=void 0,this.pointer=H&&this.snap(H)}drag(H){if(this.corners.length)return;let V=this.snap(H);return{move:(L,e)=>{this.editor.selection=this.pointer=void 0,this.dragged=e?V9(V,this.snap(L)):V9(H,L)},end:()=>{this.finish(this.dragged??[])}}}tap(H){let{corners:V,editor:L}=this,e=r=>r&&K(r,H)<1.5*L.reach_m;V.length>2&&e(V[0])?this.finish(V):e(V.at(-1))?this.close():V.push(this.snap(H)),this.corners.length&&L.select()}panel(){let H=this.corners.length;if(!H)return n`<h3>Draw a room</h3>
        ${W("Drag from one corner to the opposite one. For any other shape, tap each corner in turn.")}`;let V=()=>{this.reset(),this.editor.refresh()};return n`${W(H>2?"Tap the next corner, or the first again to finish.":"Tap the next corner.")}
      <div class="row">
        ${Q(H===2?"Finish as a rectangle":"Finish",this.close,{look:"primary",disabled:H<2})}
        ${Q("Cancel",V,{look:""})}
      </div>`}followUp(){return this.editor.floor.rooms.at(-1)?.area_id?W("Draw the next room, or use Select to reshape this one."):void 0}shapes(){let H=this.dragged?V2(this.dragged):w1(this.sketch);return V1`<path class="beneath" d=${f0(this.beneath)} />
      <path class="sketch" d=${H} />`}marks(H){let{hass:V}=this.editor,L=(e,r)=>n`<div
        class="at dot ${!r&&this.corners.length?"first":""}"
        style=${H.place(e)}
      ></div>`;return n`${t7(V,H,this.dragged??this.sketch,!!this.dragged)}
    ${this.dragged?s:this.sketch.map(L)}`}get beneath(){let{hass:H,plan:V,floor:L,floorId:e}=this.editor,r=y1(H,V).map(({id:M})=>M),t=r[r.indexOf(e)-1];return L.image||!e||t===void 0?[]:O1(B1(V,t))}snap(H){return this.editor.snap(H,[...this.corners,...this.beneath.flat()])}get sketch(){return this.pointer?[...this.corners,this.pointer]:this.corners}finish(H){let{editor:V}=this,[L,e,r,t]=A1(H)??[0,0,0,0];if(this.reset(),Math.min(r-L,t-e)<st){V.say("That is too narrow for a room. Go from one corner to the opposite one.");return}V.add("room",M=>M.rooms.push({area_id:null,polygon:H}))}};var fC=[1,500],O7=class{constructor(H,V){this.editor=H;this.use=V;this.name="Scale";this.icon=U3;this.kinds=[];this.ends=[];this.apply=H=>{H.preventDefault();let{editor:V}=this,{hass:L,floor:e,floorId:r}=V,t=new FormData(H.target),M=s7(t.get("length"),a1(L))??0,[i,o]=this.ends;if(!i||!o||!e.image)return;let a=M/K(i,o),A=e.image.width_m*a;if(!(M>0))V.say("Enter the length as a number, such as 4.2.");else if(A<fC[0]||A>fC[1])V.say(`That would make the image ${$1(L,A)} wide. Check the length.`);else{let[d=0,p=0]=A1(M3(e.image))??[],m=e.rooms.length?i:[d,p];V.edit(({image:Z},S)=>{Z&&N8(Z,m,a),t.has("drawing")&&F4(S,r,h=>$4(h,m,a))}),this.use(e.rooms.length?"Image":"Room"),V.showAll()}}}reset(){this.ends=[]}back(){return this.ends.pop()!==void 0}tap(H){this.ends=this.ends.length===1?[...this.ends,H]:[H]}drag(H){if(!this.ends.length)return{move:V=>{this.ends=[H,V]}}}shapes(){return V1`<path class="ruler" d=${w1(this.ends)} />`}handles(){return this.ends.map((H,V)=>({key:`end ${V}`,point:H,label:V?"End of the line":"Start of the line",look:"end",move:L=>this.ends[V]=L}))}panel(){let{hass:H,floor:V}=this.editor,e=n`<div class="heading">
      <h3 class="grow">Set the scale</h3>
      ${Q("Cancel",()=>{this.use("Image")},{look:""})}
    </div>`;return this.ends.length<2?n`${e}${W(this.ends.length?"Now tap its other end.":"Tap one end of something whose length you know, such as a long wall.")}`:n`${e}
      <form class="fields" @submit=${this.apply}>
        <label class="field">
          Real length of the line (${a1(H)})
          <input
            name="length"
            required
            autocomplete="off"
            inputmode=${a1(H)==="m"?"decimal":"text"}
          />
        </label>
        <button class="primary">Set scale</button>
        ${V.rooms.length?n`<label class="check">
                <input type="checkbox" name="drawing" /> Resize what is drawn too, except taught
                pins
              </label>`:s}
      </form>`}};var y7=class{constructor(H,V){this.editor=H;this.use=V;this.name="Select";this.icon=d9;this.kinds=["room","door","node","spot","stairs","socket"]}tap(H){let V=this.editor.floor.rooms.findLastIndex(L=>u1(L.polygon,H));this.editor.select(V<0?void 0:{kind:"room",index:V})}panel(){let H=this.nextStep(),V=()=>{this.use(H?.tool??"")};return n`${W(H?.why??"Tap anything to change it. Drag to move it.")}
    ${H&&n`<div class="row">${Q(H.label,V,{look:"primary"})}</div>`}`}nextStep(){let{editor:H}=this,{rooms:V,doors:L}=H.floor,e=m7(H).filter(({area_id:r})=>(H.hass.areas[r]?.floor_id??"")===H.floorId);if(!V.some(r=>!S2(H,r))){if(e.length||!V.length){let r=e.map(({name:M})=>M).join(", ");return{why:V.length?`Not drawn yet: ${r}.`:"Next, draw the rooms.",label:"Draw a room",tool:"Room"}}if(f7(H).length)return{why:"Next, show where the nodes are.",label:"Place nodes",tool:"Node"};if(V.length>1&&!L.length)return{why:"Doors tell Roomprint where people can walk.",label:"Add doors",tool:"Door"}}}};var SC=5,gC,q=new l7((C,H)=>gC.callWS({type:"roomprint/plan/save",plan:C,revision:H}));addEventListener("beforeunload",C=>{q.unsaved&&(q.save(),C.preventDefault())});var K1=class extends r1{constructor(){super(...arguments);this.nodes=[];this.toolName="Select";this.moreTools=!1;this.editor=new e7(q,()=>{this.requestUpdate()});this.use=V=>{this.tool.reset?.(),this.toolName=V,this.moreTools=!1,this.tool.context&&this.editor.showAll(),this.editor.selection=void 0,this.editor.say(void 0)};this.showFloor=V=>{this.editor.floorId=V,this.use(this.toolName==="Scale"?"Image":this.toolName),this.editor.showAll()};this.image=new x7(this.editor,this.use,()=>{this.fileInput.click()});this.scale=new O7(this.editor,this.use);this.tools=[new y7(this.editor,this.use),this.image,new g7(this.editor),new v7(this.editor),new S7(this.editor),new u7(this.editor),new c7(this.editor),new h7(this.editor),new Z7(this.editor,this.showFloor)];this.source=new d5(this);this.undo=()=>{this.tool.back?.()||q.undo(),this.editor.select()};this.redo=()=>{q.redo(),this.editor.select()};this.onFloor=({detail:V})=>{this.showFloor(V.id)};this.onFile=()=>{let V=this.fileInput.files?.[0];V&&this.image.upload(V),this.fileInput.value=""};this.onFileOver=V=>{V.preventDefault()};this.onFileDrop=V=>{V.preventDefault();let L=V.dataTransfer?.files[0];L&&this.image.upload(L)};this.onKey=V=>{let L=V.composedPath(),[e]=L;if(e instanceof HTMLInputElement||e instanceof HTMLSelectElement||e!==document.body&&!L.includes(this))return;let t=`${V.ctrlKey||V.metaKey?"^":""}${V.key.toLowerCase()}`;if(t==="^y"||t==="^z"&&V.shiftKey)this.redo();else if(t==="^z")this.undo();else if(t==="delete"||t==="backspace")C9(this.editor);else if(t==="escape"&&this.editor.selection)this.editor.select();else if(t==="escape")this.use("Select");else return;V.preventDefault()}}get tool(){return this.tools.find(({name:V})=>V===this.toolName)??this.scale}connectedCallback(){super.connectedCallback(),q.onChange=this.editor.refresh,addEventListener("keydown",this.onKey)}disconnectedCallback(){super.disconnectedCallback(),removeEventListener("keydown",this.onKey),q.save()}willUpdate(){let{editor:V}=this;V.hass=gC=this.hass,V.nodes=this.nodes,this.source.state&&q.receive(this.source.state);let L=y1(this.hass,q.plan);this.hasUpdated&&L.some(({id:r})=>r===V.floorId)||(V.floorId=L[0]?.id??"")}render(){let{editor:V,tool:L}=this;if(q.problem)return n`<p class="alert error" role="alert">${q.problem}.</p>`;if(!q.plan)return n`<p class="alert">Loading…</p>`;let e=L.name==="Select"&&!c2(q.plan,V.floorId);return n`<div class="layout">
      ${this.renderBar()}
      <div class="work" @dragover=${this.onFileOver} @drop=${this.onFileDrop}>
        <roomprint-plan-canvas .editor=${V} .tool=${L}></roomprint-plan-canvas>
        ${e?this.renderWelcome():s}
        <div class="alerts" role="alert">${this.renderAlert()}</div>
      </div>
      <section class="panel" aria-label="${L.name} tool" ?data-blank=${e}>
        ${e?s:this.renderPanel()}
      </section>
      ${this.renderTools()}
      <input
        type="file"
        hidden
        accept="image/png,image/jpeg,image/webp,image/svg+xml"
        @change=${this.onFile}
      />
    </div>`}renderPanel(){let{editor:V,tool:L}=this,e=uC(V);return e?n`${e}${L.followUp?.()}`:L.panel()}renderBar(){let V=(e,r,t,M)=>n`<button
        class="icon-button"
        aria-label=${e}
        title=${e}
        ?disabled=${!t}
        @click=${M}
      >
        ${O(r)}
      </button>`,L=q.conflict||q.error;return n`<div class="bar">
      <roomprint-floor-tabs
        class="grow"
        .floors=${y1(this.hass,q.plan)}
        .value=${this.editor.floorId}
        @floor-change=${this.onFloor}
      ></roomprint-floor-tabs>
      <span class="status" role="status">
        ${q.unsaved?L?"Not saved":"Saving\u2026":"Saved"}
      </span>
      ${V("Undo",E9,q.canUndo,this.undo)}
      ${V("Redo",b9,q.canRedo,this.redo)}
    </div>`}renderTools(){let V=this.tool===this.scale?this.image:this.tool,L=r=>n`<button class="tool" aria-pressed=${r===V} @click=${()=>{this.use(r.name)}}>
        ${O(r.icon)}${r.name}
      </button>`,e=this.tools.slice(SC);return n`<div class="tools" role="group" aria-label="Tools">
      ${this.tools.slice(0,SC).map(L)}
      <button
        class="tool more ${e.includes(V)?"active":""}"
        aria-expanded=${this.moreTools}
        @click=${()=>this.moreTools=!this.moreTools}
      >
        ${O(e.includes(V)?V.icon:p9)}More
      </button>
      <div class="others ${this.moreTools?"open":""}">${e.map(L)}</div>
    </div>`}renderWelcome(){let V=()=>{this.use("Room")};return n`<div class="card welcome">
      ${O(m2)}
      <h2>Draw this floor</h2>
      <p class="muted">
        With a plan, Roomprint tells where in a room someone is. Rough is good enough.
      </p>
      ${Q("Upload a floor plan",this.image.chooseFile,{look:"primary",path:G3})}
      ${Q("Draw without an image",V)}
    </div>`}renderAlert(){if(q.conflict){let L=()=>{q.useTheirs()},e=()=>{q.keepMine()};return n`<div class="alert warning">
        <span class="grow"
          >The plan was changed somewhere else, so your last change isn't saved.</span
        >
        <div class="row">${Q("Load theirs",L)}${Q("Keep mine",e)}</div>
      </div>`}if(q.error)return n`<div class="alert error">
        <span class="grow">${q.error}</span>${Q("Try again",()=>q.save())}
      </div>`;let{notice:V}=this.editor;return V?n`<div class="alert warning passing">${V}</div>`:s}};K1.styles=[P5,k5,cC],v([w({attribute:!1,hasChanged:_4})],K1.prototype,"hass",2),v([w({attribute:!1})],K1.prototype,"nodes",2),v([k()],K1.prototype,"toolName",2),v([k()],K1.prototype,"moreTools",2),v([L0("input[type=file]")],K1.prototype,"fileInput",2),K1=v([F("roomprint-plan-tab")],K1);var mt={},w7=class extends S1{constructor(H){super(H,()=>({type:"roomprint/subscribe"}))}get home(){return this.value?.home}get fixes(){return this.value?.fixes??mt}};var b7=b`
  :host {
    display: block;
    min-width: 0;
    line-height: 1.4;
    scroll-margin: 16px;
  }
  .columns,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    align-items: start;
    gap: 16px;
  }
  @container page (min-width: 800px) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 380px;
    }
  }
  .list {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .item {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 56px;
    padding: 4px 0;
  }
  :is(button, a).item {
    width: calc(100% + 16px);
    margin: 0 -8px;
    padding: 4px 8px;
    border-radius: 8px;
    color: inherit;
    font-weight: inherit;
    text-align: start;
    text-decoration: none;
  }
  button.item[aria-pressed="true"] {
    background: var(--rp-accent-soft);
  }
  .item > .icon {
    width: 24px;
    height: 24px;
    color: var(--rp-muted);
  }
  .item .icon-button + .icon-button {
    margin-inline: -12px -8px;
  }
  .detail {
    display: block;
    color: var(--rp-muted);
    font-size: 13px;
    font-weight: 400;
    line-height: 1.35;
  }
  .big {
    min-height: 48px;
    padding: 0 24px;
    border-radius: 24px;
    font-size: 16px;
  }
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 64px;
    height: 64px;
    border-radius: 50%;
    background: var(--rp-accent-soft);
    color: var(--rp-accent);
  }
  .badge .icon {
    width: 32px;
    height: 32px;
  }
  .centred {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 12px;
    padding-block: 16px;
    text-align: center;
  }
  .centred p {
    max-width: 44ch;
    text-wrap: balance;
  }
  .centred > :is(.row, form, .button) {
    margin-top: 8px;
  }
  .centred .row {
    justify-content: center;
  }
  .alert {
    text-align: start;
  }
  .alert button {
    flex: none;
    margin-inline-end: -8px;
    padding: 0 12px;
  }
  /* A map has margins of its own, and on a phone needs all the width there is. */
  roomprint-map {
    align-self: stretch;
    max-height: max(320px, 100dvh - 300px);
    margin-inline: -8px;
    text-align: start;
  }
  .bar {
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: color-mix(in srgb, var(--rp-text) 10%, transparent);
  }
  .bar > * {
    height: 100%;
    border-radius: inherit;
    background: var(--tone, var(--rp-accent));
    transition: width 0.4s;
  }
  .figures {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(48px, 4fr) auto;
    align-items: center;
    gap: 10px 12px;
    font-variant-numeric: tabular-nums;
  }
  .figures > :nth-child(3n) {
    text-align: end;
    white-space: nowrap;
  }
  .spinner {
    flex: none;
    width: 24px;
    height: 24px;
    border: 3px solid var(--rp-accent-soft);
    border-top-color: var(--rp-accent);
    border-radius: 50%;
    animation: spin 1s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  label.item {
    cursor: pointer;
  }
  label.item input {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 2px;
  }
  [tabindex="-1"]:focus-visible {
    outline: none;
  }
`;var B=class extends r1{static{this.styles=[P5,k5,b7]}get hass(){return this.app.hass}call(H,V={}){return this.hass.callWS({type:`roomprint/${H}`,...V})}async attempt(H){try{return await H,!0}catch(V){return o5(this,t1(V)),!1}}};v([w({attribute:!1})],B.prototype,"app",2);function D5(C,H=!1){history[H?"replaceState":"pushState"](null,"",C),I(window,"location-changed",{replace:H})}function C1(C,H){return`/roomprint/${C}${H?`?${new URLSearchParams(H)}`:""}`}var k7="/config/integrations/integration/roomprint";function I5(C){return new URLSearchParams(location.search).get(C)??void 0}var OC=b`
  :host {
    --top: var(--safe-area-inset-top, 0px);
    --bottom: var(--safe-area-inset-bottom, 0px);
    --bar: var(--header-height, 56px);
    display: grid;
    grid-template:
      "header nav end" calc(var(--bar) + var(--top))
      "main main main" 1fr / 1fr auto 1fr;
    height: 100dvh;
    padding-left: var(--safe-area-content-inset-left, 0px);
    padding-right: var(--safe-area-content-inset-right, 0px);
    background: var(--primary-background-color);
  }
  :host([narrow]) {
    grid-template: "header" calc(var(--bar) + var(--top)) "main" 1fr "nav" auto / 100%;
  }
  header,
  nav,
  :host(:not([narrow]))::after {
    display: flex;
    padding-top: var(--top);
    border-bottom: 1px solid var(--rp-line);
    background: var(--sidebar-background-color, var(--rp-surface));
    color: var(--sidebar-text-color, inherit);
  }
  :host(:not([narrow]))::after {
    content: "";
    grid-area: end;
  }
  header {
    grid-area: header;
    align-items: center;
    padding-inline: 12px;
  }
  header .icon-button .icon {
    width: 24px;
    height: 24px;
  }
  h1 {
    margin: 0 12px;
    font-size: 20px;
    font-weight: 400;
  }
  nav {
    grid-area: nav;
  }
  nav a {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    padding: 0 clamp(8px, 1.5vw, 24px);
    border-bottom: 2px solid transparent;
    color: inherit;
    text-decoration: none;
    outline-offset: -2px;
    -webkit-tap-highlight-color: transparent;
  }
  nav a[aria-current="page"] {
    border-color: var(--rp-accent);
    color: var(--rp-accent);
  }
  :host([narrow]) nav {
    padding: 0 0 var(--bottom);
    border-top: 1px solid var(--rp-line);
    border-bottom: 0;
  }
  :host([narrow]) nav a {
    flex: 1;
    flex-direction: column;
    gap: 2px;
    height: 56px;
    padding: 0;
    border: 0;
    font-size: 12px;
  }
  .dot {
    position: absolute;
    top: 8px;
    right: calc(50% - 20px);
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--rp-bad);
  }
  :host(:not([narrow])) .dot {
    top: 16px;
    right: 8px;
  }
  main {
    grid-area: main;
    position: relative;
    min-height: 0;
    overflow-y: auto;
  }
  .page {
    container: page / inline-size;
    max-width: 1200px;
    margin: auto;
    padding: 16px;
  }
  :host([narrow]) .page {
    padding: 12px;
  }
  :host .page.plan.plan {
    max-width: none;
    height: 100%;
    padding: 0;
  }
  roomprint-plan-tab {
    height: 100%;
  }
  /* Most loads are over before this would show. */
  .loading {
    display: grid;
    justify-content: center;
    padding: 48px;
    animation: appear 0.2s 0.4s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;function P7(C,H,V){return H.devices.flatMap(L=>{let e=V[L.id];return e?[{...e,...L9(C,H,L)}]:[]})}function L9(C,H,V){let L=vt(H,V.id);if(!L)return{id:V.id,name:V.name,entity_id:V.entity_id};let e=C.states[L.id]?.attributes.entity_picture;return{id:V.id,name:L.name,picture:e,entity_id:L.id}}function vt(C,H){return C.people.find(V=>V.device_id===H)}function d1(C,H){return C.areas.find(V=>V.id===H)?.name??"A deleted area"}function T7(C,H){return C.nodes.find(V=>V.id===H)?.name??H}function B7(C,H){return H?H.area_id?d1(C,H.area_id):"In no known room":"Away"}function y2(C){return C.floors.flatMap(H=>C.areas.filter(V=>V.floor_id===H.id))}function p1(C,H){return`${C} ${H}${C===1?"":"s"}`}function a2(C){return`${Math.round(C*100)}%`}function N5(C){return C<99.5?`${Math.round(C)} s`:C<5400?`${Math.round(C/60)} min`:`${Math.round(C/3600)} h`}function w2(C){let H=C.length>4?[...C.slice(0,3),`${C.length-3} more`]:C;return new Intl.ListFormat("en-GB").format(H)}function W5({hass:C,home:H,fixes:V,setup:L},e){let r=L9(C,H,e),t=V[e.id],M=l0(P7(C,H,V)).get(e.id),i=B7(H,t);return e.paused?i="Paused":!t&&!L.devices[e.id]?.ever_heard&&(i="Not heard yet"),n`<span style="--person: ${M??"var(--disabled-color, #999)"}">
      ${s0(r)}
    </span>
    <span class="grow">
      ${r.name}
      <span class="detail">${r.name===e.name?i:`${i} \xB7 ${e.name}`}</span>
    </span>`}var ut={info:u9,success:n9,warning:E3,error:t9};function N(C,H,V=s){return n`<div class="alert ${C}" role=${C==="error"||C==="warning"?"alert":"status"}>
    ${O(ut[C])}<span class="grow">${H}</span>${V}
  </div>`}function f1(C,H,V,L=s){return n`<div class="centred">
    <div class="badge">${O(C)}</div>
    <h2>${H}</h2>
    <p class="muted">${V}</p>
    ${L}
  </div>`}function X1(C){return n`<div class="item muted" role="status">
    <div class="spinner"></div>
    ${C}
  </div>`}function z5(C,H="var(--rp-accent)"){let V=Math.round(Math.min(1,Math.max(0,C))*100);return n`<div class="bar"><div style="width: ${V}%; --tone: ${H}"></div></div>`}function _7(C){let H=C1("start",{add:"device"}),V=n`<a class="button primary big" href=${H}>Add a device</a>`;return n`<div class="card">${f1(D3,"No devices yet",C,V)}</div>`}function ct(C){queueMicrotask(()=>{C instanceof HTMLDialogElement&&C.isConnected&&!C.open&&C.showModal()})}function n2(C){C.target.closest("dialog")?.close()}function D1(C,H,V){return n`<dialog ${I2(ct)} aria-label=${C} @close=${V}>
    <h2>${C}</h2>
    ${H}
  </dialog>`}function R7(C,H){if(!C)return s;let V=n`<div>${C.text}</div>
    <form method="dialog" class="row end">
      <button autofocus>Cancel</button>
      <button class=${C.danger?"danger":"primary"} @click=${C.action}>
        ${C.confirm}
      </button>
    </form>`;return D1(C.title,V,H)}var U5=class extends B{render(){let{floors:H,areas:V}=this.app.home;return H.map(L=>{let e=V.filter(r=>r.floor_id===L.id);return e.length?n`<section aria-label=${L.name}>
        ${H.length>1?n`<h3 class="detail">${L.name}</h3>`:s}
        <div class="rooms">${e.map(r=>this.room(r))}</div>
      </section>`:s})}room(H){return n`<button @click=${()=>I(this,"room-tap",{area_id:H.id})}>
      ${H.icon?n`<ha-icon .icon=${H.icon}></ha-icon>`:O(t5)}
      <span class="grow">${H.name}</span>
      ${this.taught?.has(H.id)?n`<span class="tick" role="img" aria-label="taught">${O(I3)}</span>`:s}
    </button>`}};U5.styles=[B.styles,b`
      :host {
        display: grid;
        gap: 16px;
      }
      h3 {
        margin-bottom: 6px;
      }
      .rooms {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(150px, 45%), 1fr));
        gap: 8px;
      }
      button {
        min-height: 52px;
        padding: 4px 10px;
        border-radius: 12px;
        background: var(--rp-fill);
        color: inherit;
        line-height: 1.2;
        text-align: start;
      }
      button > :first-child {
        --mdc-icon-size: 20px;
        flex: none;
        color: var(--rp-muted);
      }
      .tick {
        display: flex;
        color: var(--rp-good);
      }
    `],v([w({attribute:!1})],U5.prototype,"taught",2),U5=v([F("roomprint-room-picker")],U5);function yC(C){return(C- -100)/50}var wC={fused:"Fused",chain:"KNN + LSTM",knn:"KNN",trrs:"TRRS",pso:"Swarm"},xt=10,b2=class extends B{constructor(){super(...arguments);this.correcting=!1}firstUpdated(){this.renderRoot.querySelector("section")?.focus({preventScroll:!0})}render(){let{app:V,device:L}=this,e=V.fixes[L.id];return n`<section class="card" tabindex="-1" aria-label=${L.name}>
        <div class="item">
          ${W5(V,L)}
          <button class="icon-button" aria-label="Close" @click=${()=>I(this,"done")}>
            ${O(A9)}
          </button>
        </div>
        ${e?this.summary(e):s} ${this.readings()}
      </section>
      ${this.correcting?this.correction():s}`}summary({confidence:V,radius_m:L,moving:e}){let r=L===null?"":`, within ${$1(this.hass,L)}`;return n`<div class="row">
      <span class="grow">
        ${a2(V)} sure
        <span class="detail">${e?"Moving":"Still"}${r}</span>
      </span>
      <button class="tonal" @click=${()=>this.correcting=!0}>
        ${O(Z9)}Wrong room?
      </button>
    </div>`}readings(){return this.device.paused?N("info","Its pause switch is on, so it isn't tracked anywhere."):this.detail?this.detail.heard.length?n`<h3>What each node hears</h3>
      <div class="figures">${this.heard(this.detail)}</div>
      <h3>What each method says</h3>
      <div class="figures">${this.answers(this.detail)}</div>`:N("info","No node has heard it lately."):X1("Loading\u2026")}heard({heard:V}){let L=V.map(e=>({...e,name:T7(this.app.home,e.node_id)}));return L.sort((e,r)=>e.name.localeCompare(r.name)),L.map(({name:e,dbm:r,age_s:t})=>{let M=t>xt;return n`<span>${e}</span>
        ${z5(yC(r),M?"var(--disabled-color)":void 0)}
        <span class="muted">${M?`${N5(t)} ago`:`${r} dBm`}</span>`})}answers({answers:V,method:L}){return Object.keys(wC).map(e=>{let r=V[e],t=r===void 0?"\u2026":"No answer";return n`<span>
          ${wC[e]} ${e===L?n`<span class="tag">in use</span>`:s}
        </span>
        <span>${r?B7(this.app.home,r):t}</span>
        <span class="muted">${r?a2(r.confidence):""}</span>`})}correction(){let V=n`<p class="muted">Its room changes at once, and Roomprint learns from it.</p>
      <roomprint-room-picker .app=${this.app} @room-tap=${this.correct}></roomprint-room-picker>
      <div class="row end"><button @click=${n2}>Cancel</button></div>`;return D1(`Where is ${this.device.name} now?`,V,()=>this.correcting=!1)}async correct(V){let{area_id:L}=V.detail;n2(V),await this.attempt(this.call("device/correct",{device_id:this.device.id,area_id:L}))&&o5(this,`Corrected to ${d1(this.app.home,L)}`)}};b2.styles=[B.styles,Z2,b`
      h3 {
        padding-top: 12px;
        border-top: 1px solid var(--rp-line);
      }
      .item {
        min-height: 0;
        padding: 0;
        font-size: 16px;
      }
      .tag {
        padding: 1px 6px;
        border-radius: 8px;
        background: var(--rp-accent-soft);
        color: var(--rp-accent-text);
        font-size: 12px;
        white-space: nowrap;
      }
    `],v([w({attribute:!1})],b2.prototype,"device",2),v([w({attribute:!1})],b2.prototype,"detail",2),v([k()],b2.prototype,"correcting",2),b2=v([F("roomprint-device-view")],b2);var B3="*",V5=class extends B{constructor(){super(...arguments);this.selected=I5("device");this.people=[];this.feed=new S1(this,()=>this.device&&{type:"roomprint/device/subscribe",device_id:this.device.id})}get device(){return this.app.home.devices.find(V=>V.id===this.selected)}floorOf(V){return V&&i0(this.hass,this.app.plan,V)}willUpdate(){let{hass:V,home:L,fixes:e,narrow:r}=this.app;this.people=P7(V,L,e),this.floorId??=r?this.floorOf(this.people[0]):B3;let t=this.floorOf(this.people.find(({id:M})=>M===this.selected));t!==void 0&&t!==this.followed&&this.floorId!==B3&&(this.floorId=t),this.followed=t}render(){let{home:V}=this.app;if(!V.devices.length)return _7("Add a phone, and it shows up here as it moves.");let L=!V.nodes.some(e=>e.online);return n`<div class="columns" @person-tap=${this.onPersonTap}>
      <div class="stack">
        ${L?N("warning","No node is online, so nobody can be found."):s}
        ${this.floors()}
      </div>
      ${this.device?this.closeLook(this.device):this.deviceList()}
    </div>`}floors(){let V=y1(this.hass,this.app.plan),L=V.find(({id:t})=>t===this.floorId)??V[0],e=this.floorId===B3&&V.length>1,r={};for(let t of this.people){let M=this.floorOf(t);M!==void 0&&(r[M]=(r[M]??0)+1)}return n`<section class="card" aria-label="Map">
      <roomprint-floor-tabs
        ?hidden=${V.length<2}
        .floors=${[{id:B3,name:"All"},...V]}
        .value=${e?B3:L?.id}
        .counts=${r}
        @floor-change=${t=>this.floorId=t.detail.id}
      ></roomprint-floor-tabs>
      ${e?n`<div class="floors">${V.map(t=>this.titled(t))}</div>`:L&&this.map(L,!0)}
    </section>`}titled(V){return n`<div>
      <h3 class="detail">${V.name}</h3>
      ${this.map(V,!1)}
    </div>`}map(V,L){let e=this.device&&this.feed.value?.detail?.heard,r=this.app.home.nodes.map(t=>{let M=e?.find(({node_id:i})=>i===t.id)?.dbm;return{...t,label:M===void 0?void 0:`${M} dBm`}});return n`<roomprint-map
      trails
      uncertainty
      .zoomable=${L}
      .hass=${this.hass}
      .plan=${this.app.plan}
      .floorId=${V.id}
      .people=${this.people}
      .nodes=${e?r:[]}
      .selected=${this.selected}
    ></roomprint-map>`}deviceList(){let V=L=>n`<li>
        <button class="item" data-id=${L.id} @click=${()=>this.select(L.id)}>
          ${W5(this.app,L)} ${O(B2)}
        </button>
      </li>`;return n`<section class="card" aria-label="Devices">
      <h2>Who is where</h2>
      <ul class="list">
        ${this.app.home.devices.map(V)}
      </ul>
    </section>`}closeLook(V){return n`<roomprint-device-view
      .app=${this.app}
      .device=${V}
      .detail=${this.feed.value?.detail}
      @done=${this.deselect}
    ></roomprint-device-view>`}select(V){this.selected=V,this.scrollIntoView()}onPersonTap({detail:{id:V}}){this.selected=V===this.selected?void 0:V}async deselect(){let V=`[data-id="${CSS.escape(this.selected??"")}"]`;this.selected=void 0,await this.updateComplete,this.renderRoot.querySelector(V)?.focus({preventScroll:!0})}};V5.styles=[B.styles,Z2,b`
      .floors {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
        gap: 8px 24px;
      }
    `],v([k()],V5.prototype,"selected",2),v([k()],V5.prototype,"floorId",2),V5=v([F("roomprint-live-tab")],V5);function _3({nodes:C}){return C.filter(H=>!H.device_id||C.find(V=>V.device_id===H.device_id)===H)}function A2(C,H){let V=new Set(H.flatMap(L=>L.kind==="spot"?[]:L.area_ids));return new Set(C.areas.map(L=>L.id).filter(L=>V.has(L)))}function bC(C,H,V){let L=A2(C,H),e=y2(C),r=e.findIndex(M=>M.id===V),t=[...e.slice(r+1),...e.slice(0,Math.max(r,0))].filter(M=>!L.has(M.id));return t.find(M=>M.floor_id===e[r]?.floor_id)??t[0]}var ht="/config/repairs",Zt={offline:(C,H)=>`${C} ${H?"are":"is"} offline: check power and Wi-Fi.`,deaf:(C,H)=>`${C} ${H?"hear":"hears"} nothing: try a restart.`,moved:(C,H)=>`${C} ${H?"seem":"seems"} to have moved: put ${H?"them":"it"} back, or confirm the move.`,no_area:(C,H)=>`${C} ${H?"are":"is"} in no room: choose an area.`};function kC(C,H){return[...ft(C,H),...St(C,H),...gt(C,H)]}function ft(C,{problems:H}){return Object.entries(Zt).flatMap(([V,L])=>{let e=Object.keys(H).filter(i=>H[i]?.includes(V)),r=w2(e.map(i=>T7(C,i))),t=C.nodes.find(({id:i})=>i===e[0])?.device_id,M=t&&V!=="moved"?`/config/devices/device/${t}`:ht;return e.length?[{text:L(r,e.length>1),page:M}]:[]})}function St(C,{surveys:H}){let V=A2(C,H),L=y2(C).filter(({id:t})=>!V.has(t)),e=L.length>1?"aren't":"isn't",r=`${w2(L.map(({name:t})=>t))} ${e} taught yet.`;return L.length?[{text:r,teach:L[0]?.id}]:[]}function gt(C,{quality:H}){return(H?.survey_next??[]).flatMap(([V,L,e])=>{if(L==="untaught")return[];let r=d1(C,V);return[{text:L==="short"?`The survey of ${r} is short: teach it some more.`:`${r} and ${d1(C,e)} get mixed up: teach ${r} again.`,teach:V}]})}var wt={offline:"Offline",deaf:"Hears nothing",moved:"Seems moved",no_area:"No room"},L5=class extends B{constructor(){super(...arguments);this.subscription=new S1(this,()=>this.node&&this.floor&&{type:"roomprint/heat_map/subscribe",node_id:this.node.id,floor_id:this.floor.id},({heat:V})=>this.heat=V?{...V,min:-100,max:-50,unit:"dBm"}:void 0)}get node(){let{nodes:V}=this.app.home;return V.find(({id:L})=>L===this.nodeId)??V[0]}get floors(){return l5(this.hass,this.app.plan)}get floor(){let V=this.floorId??this.node?.floor_id;return this.floors.find(({id:L})=>L===V)??this.floors[0]}render(){let{nodes:V}=this.app.home;return n`<section class="card" aria-label="Nodes">
      <h2>Nodes</h2>
      ${V.length?this.heatMap():N("warning","No Bluetooth proxy has been found.")}
      <ul class="list">
        ${V.map(L=>this.row(L))}
      </ul>
    </section>`}heatMap(){let{floor:V,floors:L,node:e}=this;return V?n`<roomprint-floor-tabs
        ?hidden=${L.length<2}
        .floors=${L}
        .value=${V.id}
        @floor-change=${({detail:r})=>this.floorId=r.id}
      ></roomprint-floor-tabs>
      <roomprint-map
        pick-nodes
        .hass=${this.hass}
        .plan=${this.app.plan}
        .floorId=${V.id}
        .nodes=${this.app.home.nodes}
        .heat=${this.heat}
        .selected=${e?.id}
        @node-tap=${({detail:r})=>this.choose(r.id)}
      ></roomprint-map>
      <span class="detail" role="status">
        ${this.heat||!this.subscription.value?`How loud ${e?.name} expects a phone to be.`:`Nothing is known yet of ${e?.name} on this floor. Put it on the plan, or teach.`}
      </span>`:n`<p class="muted">
        <a href=${C1("plan")}>Draw a plan</a> to see how far each node hears.
      </p>`}row(V){let L=this.app.setup.problems[V.id]??[],e=V.kind==="wifi"?N9:s2,r=L.map(i=>wt[i]).join(", ")||"OK",t=V.area_id?` \xB7 ${d1(this.app.home,V.area_id)}`:"",M=n`${O(V.online?e:$3)}
      <span class="grow">
        ${V.name}
        <span class="detail"
          ><b class=${L.length?"ill":"well"}>${r}</b>${t}</span
        >
      </span>`;return this.floor?n`<li>
      <button class="item" aria-pressed=${V===this.node} @click=${()=>this.choose(V.id)}>
        ${M}
      </button>
    </li>`:n`<li class="item">${M}</li>`}choose(V){this.nodeId=V,this.floorId=void 0,this.renderRoot.querySelector("roomprint-map")?.scrollIntoView({behavior:"smooth",block:"nearest"})}};L5.styles=[B.styles,b`
      .list {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(215px, 100%), 1fr));
        column-gap: 20px;
      }
      b {
        color: color-mix(in srgb, var(--tone) 80%, var(--rp-text));
        font-weight: 500;
      }
      .well {
        --tone: var(--rp-good);
      }
      .ill {
        --tone: var(--rp-bad);
      }
    `],v([k()],L5.prototype,"nodeId",2),v([k()],L5.prototype,"floorId",2),L5=v([F("roomprint-quality-nodes")],L5);var bt=6;function kt(C){return`var(--rp-${C>=.85?"good":C>=.65?"warn":"bad"})`}var G5=class extends B{render(){let{quality:H}=this.app.setup;return n`<div class="columns">
        <div class="stack">
          ${this.advice()}
          <section class="card" aria-label="Accuracy">${this.accuracy(H)}</section>
          ${H?.confusions.length?this.confusions(H):s}
        </div>
        <div class="stack">
          <roomprint-quality-nodes .app=${this.app}></roomprint-quality-nodes>
          ${this.learning()}
        </div>
      </div>
      ${R7(this.question,()=>this.question=void 0)}`}advice(){let{home:H,setup:V}=this.app,L=kC(H,V).map(r=>this.adviceRow(r)),e=V.training==="ready"&&V.quality;return n`<section class="card" aria-label="Advice">
      <h2>What to do next</h2>
      ${this.training()}
      ${L.length?n`<ul class="list">
              ${L}
            </ul>`:s}
      ${e&&!L.length?N("success","Nothing: every room is taught and every node is well."):s}
    </section>`}adviceRow({text:H,teach:V,page:L}){return n`<li class="item">
      ${O(V?x9:E3)}
      <span class="grow">${H}</span>
      <a class="button tonal" href=${V?C1("teach",{room:V}):L}>
        ${V?"Teach":"Open"}
      </a>
    </li>`}training(){let H=this.app.setup.training,V=L=>n`<button @click=${()=>this.attempt(this.call("train"))}>${L}</button>`;return H==="ready"?s:H==="failed"?N("error","Training failed, so the previous model serves. The log says why.",V("Try again")):this.app.setup.surveys.length?H==="waiting"?N("info","The latest changes aren't measured yet.",V("Measure now")):X1("Learning from your surveys\u2026"):s}accuracy(H){let V=y2(this.app.home).flatMap(({id:e,name:r})=>{let t=H?.accuracy[e];return t===void 0?[]:[{name:r,share:t}]});if(!V.length){let e=A2(this.app.home,this.app.setup.surveys).size<2?"Once two rooms or more are taught, this shows how often each is right.":"Not measured yet. It is measured when teaching pauses.";return n`<h2>Accuracy</h2>
        <p class="muted">${e}</p>`}let L=V.reduce((e,{share:r})=>e+r,0)/V.length;return n`<div class="row">
        <h2 class="grow">Accuracy</h2>
        <span class="score">${a2(L)}</span>
      </div>
      <div class="figures">
        ${V.map(({name:e,share:r})=>n`<span>${e}</span>${z5(r,kt(r))}<span>${a2(r)}</span>`)}
      </div>
      <span class="detail">
        How often the room was right on stretches of your surveys that were held out from training.
        Other phones and other days usually score lower.
      </span>`}confusions({confusions:H}){let V=e=>d1(this.app.home,e),L=H.toSorted((e,r)=>r[2]-e[2]).slice(0,bt);return n`<section class="card" aria-label="Mix-ups">
      <h2>Mix-ups</h2>
      ${L.map(([e,r,t])=>n`<div class="row">
            <span class="grow">
              ${V(e)} <span class="muted">is taken for</span> ${V(r)}
            </span>
            <span class="muted">${a2(t)} of the time</span>
          </div>`)}
    </section>`}learning(){return n`<section class="card" aria-label="Learning">
      <h2>Learning</h2>
      <p class="muted">
        Roomprint adjusts to your corrections, to each device and to moved furniture.
      </p>
      <div class="row"><button class="tonal" @click=${()=>this.question={title:"Forget what was learned?",text:"Your surveys and your plan stay as they are. Learning starts afresh from them.",confirm:"Forget",danger:!0,action:async()=>{await this.attempt(this.call("reset_learning"))&&o5(this,"Forgotten")}}}>Forget what was learned</button></div>
    </section>`}};G5.styles=[B.styles,b`
      @container page (min-width: 800px) {
        .columns {
          grid-template-columns: repeat(2, minmax(0, 1fr));
        }
      }
      .score {
        font-size: 28px;
        line-height: 1;
      }
      .figures {
        grid-template-columns: minmax(0, max-content) minmax(80px, 1fr) auto;
      }
      .button {
        flex: none;
      }
    `],v([k()],G5.prototype,"question",2),G5=v([F("roomprint-quality-tab")],G5);function F7(C){return localStorage.getItem(`roomprint.${C}`)}function $7(C,H){localStorage.setItem(`roomprint.${C}`,H)}var PC=[{icon:M9,name:"Android phone",summary:"With the Home Assistant app",field:"Or type its iBeacon id",origins:["companion","ibeacon"],steps:n`<ol>
      <li>In the Home Assistant app, open <b>Settings › Companion app › Manage sensors</b>.</li>
      <li>Open <b>BLE transmitter</b>, enable the sensor and allow <b>Nearby devices</b>.</li>
      <li>Turn on <b>Enable transmitter</b>.</li>
      <li>
        Set <b>Transmitter power</b> to <b>High</b>. Leave it there: a later change makes every room
        sound different.
      </li>
      <li>Come back here and pick the phone.</li>
    </ol>`},{icon:i9,name:"iPhone or Apple Watch",summary:"Needs its key (IRK), once",field:"IRK",origins:["private_ble"],steps:n`<p>
        Apple devices keep changing their address. Their identity resolving key (IRK) lets Roomprint
        follow them. It never leaves Home Assistant.
      </p>
      <details name="irk" open>
        <summary>With a Mac on the same Apple Account</summary>
        <ol>
          <li>
            On the iPhone or Watch, note the <b>Bluetooth</b> address in
            <b>Settings › General › About</b>.
          </li>
          <li>
            On the Mac, open <b>Keychain Access</b> and pick <b>iCloud</b> or <b>Local Items</b>.
          </li>
          <li>
            Search for <b>Bluetooth</b>. Open the item whose account is <b>Public:</b> and that
            address.
          </li>
          <li>Tick <b>Show password</b>, and copy the text into an editor.</li>
          <li>Paste the value under <b>Remote IRK</b> here. It ends in <b>==</b>.</li>
        </ol>
      </details>
      <details name="irk">
        <summary>With a spare ESP32</summary>
        <ol>
          <li>Flash ESPresense on it, open its web page and choose <b>Enroll</b>.</li>
          <li>
            In the iPhone's <b>Settings › Bluetooth</b>, pair with it. It poses as a heart-rate
            monitor; a Watch lists it under <b>Health Devices</b>.
          </li>
          <li>Paste the id that starts with <b>irk:</b> here, then forget the pairing.</li>
        </ol>
      </details>`},{icon:R9,name:"Tag, band or beacon",summary:"For keys, a pet or a wrist",field:"Or type its address or iBeacon id",steps:n`<p>
      Hold it against a node, so that it comes first in the list. AirTags and other tags that hide
      their address can't be followed.
    </p>`}];var Pt=4e3,Tt=8;function Bt(C){let[H="",...V]=C.split("_");return V.length?`iBeacon ${H.slice(0,8)}\u2026 ${V.join("/")}`:C}var k1=class extends B{constructor(){super(...arguments);this.showAll=!1;this.busy=!1;this.typed=""}connectedCallback(){super.connectedCallback(),this.timer=window.setInterval(()=>this.guide&&!this.choice&&this.look(),Pt),this.look()}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.timer)}updated(V){["guide","choice","note"].some(L=>V.has(L))&&this.renderRoot.querySelector("[autofocus]")?.focus()}render(){let{guide:V,choice:L,note:e}=this,r=()=>I(this,"done");if(e){let i=n`<button class="primary" autofocus @click=${n2}>Close</button>`;return D1("Added",n`${N("warning",e)}
          <div class="row end">${i}</div>`,r)}let t=L?this.details(L):V?this.finder(V):this.kinds(),M=L?"Whose is it?":V?.name??"Add a device";return D1(M,t,r)}kinds(){let V=(L,e)=>n`<button class="item" ?autofocus=${!e} @click=${()=>this.show(L)}>
        ${O(L.icon)}
        <span class="grow">${L.name}<span class="detail">${L.summary}</span></span>
        ${O(B2)}
      </button>`;return n`<div>${PC.map(V)}</div>
      <div class="row end"><button @click=${n2}>Cancel</button></div>`}finder(V){let L=e=>{e.preventDefault(),this.pick({name:"",identifier:this.typed})};return n`<div class="guide" tabindex="-1" autofocus>${V.steps}</div>
      ${this.heard(V)}
      <form @submit=${L}>
        <label class="field">
          ${V.field}
          <input
            required
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            .value=${this.typed}
            @input=${e=>this.typed=e.target.value}
          />
        </label>
        ${this.footer("Next",()=>this.show(void 0))}
      </form>`}heard(V){let L=this.candidates?.filter(({origin:r})=>V.origins?.includes(r)??!0)??[];if(!L.length)return V.origins?.includes("private_ble")?s:X1("Listening\u2026");let e=this.showAll?L:L.slice(0,Tt);return n`<section aria-label="Found">
      <h3 class="detail">Found, nearest first</h3>
      ${W1(e,r=>r.id,r=>this.candidate(r))}
      <button ?hidden=${e.length===L.length} @click=${()=>this.showAll=!0}>
        Show all ${L.length}
      </button>
    </section>`}candidate({id:V,name:L,dbm:e,node:r}){let t=r?`Near ${r}, ${e} dBm`:"Not heard at the moment";return n`<button class="item found" @click=${()=>this.pick({name:L,heard:V})}>
      <span class="grow">${L||Bt(V)}<span class="detail">${t}</span></span>
      ${O(B2)}
    </button>`}details(V){let L=Object.values(this.hass.states).filter(t=>t.entity_id.startsWith("person.")),e=this.guide?.origins&&!this.app.home.devices.length?this.hass.user?.id:"",r=L.map(({entity_id:t,attributes:M})=>n`<option value=${t} ?selected=${M.user_id===e}>
          ${M.friendly_name}
        </option>`);return n`<form @submit=${this.add}>
      <label class="field">
        Name <input name="name" required autofocus maxlength="100" .value=${V.name} />
      </label>
      <label class="field">
        Carried by
        <select name="owner">
          <option value="person">Someone not listed</option>
          ${r}
          <option value="pet">A pet</option>
          <option value="thing">Nobody: it is a thing, such as keys</option>
        </select>
      </label>
      ${this.footer("Add",()=>this.choice=this.error=void 0)}
    </form>`}footer(V,L){return n`${this.error?N("error",this.error):s}
      <div class="row end">
        <button type="button" @click=${L}>Back</button>
        <button class="primary" ?disabled=${this.busy}>${V}</button>
      </div>`}show(V){this.guide=V,this.error=void 0}async look(){this.candidates=await this.call("device/candidates").catch(()=>this.candidates)}async pick({name:V,...L}){await this.send("device/check",L),this.error||(this.choice={name:V,...L})}async add(V){V.preventDefault();let L=V.target,{name:e,owner:r}=Object.fromEntries(new FormData(L)),t=r?.includes(".")?{kind:"person",person:r}:{kind:r},M={...this.choice,...t,name:e},i=await this.send("device/add",M);i?.note?this.note=i.note:i&&L.closest("dialog")?.close()}async send(V,L){this.busy=!0,this.error=void 0;try{return await this.call(V,L)}catch(e){this.error=t1(e);return}finally{this.busy=!1}}};k1.styles=[B.styles,b`
      form,
      .guide {
        display: grid;
        gap: 12px;
      }
      ol {
        display: grid;
        gap: 6px;
        margin: 0;
        padding-inline-start: 20px;
      }
      b {
        font-weight: 600;
      }
      summary {
        padding: 6px 0;
        color: var(--rp-accent-text);
        font-weight: 500;
        cursor: pointer;
      }
      button.item.found {
        width: 100%;
        margin: 6px 0 0;
        padding-inline: 12px 8px;
        background-color: var(--rp-fill);
      }
    `],v([k()],k1.prototype,"guide",2),v([k()],k1.prototype,"choice",2),v([k()],k1.prototype,"candidates",2),v([k()],k1.prototype,"showAll",2),v([k()],k1.prototype,"error",2),v([k()],k1.prototype,"note",2),v([k()],k1.prototype,"busy",2),k1=v([F("roomprint-add-device")],k1);var TC="custom:roomprint-card";async function BC(C){return(await C.callWS({type:"lovelace/dashboards/list"})).map(V=>V.url_path)}async function _C(C){for(let H of await BC(C).catch(()=>[])){let V=await C.callWS({type:"lovelace/config",url_path:H}).catch(()=>null);if(JSON.stringify(V).includes(TC))return`/${H}`}return null}async function RC(C){let H=await BC(C),V="who-is-where";for(let M=2;H.includes(V);M++)V=`who-is-where-${M}`;let L="Who is where";await C.callWS({type:"lovelace/dashboards/create",url_path:V,title:L,icon:"mdi:map-marker-account"});let t=[{title:L,type:"sections",max_columns:2,sections:[{type:"grid",column_span:2,cards:[{type:TC,grid_options:{columns:"full"}}]}]}];return await C.callWS({type:"lovelace/config/save",url_path:V,config:{views:t}}),`/${V}`}var Q5=class extends B{render(){return n`${_3(this.app.home).filter(H=>H.device_id).map(H=>this.field(H))}
    ${this.error?N("error",this.error):s}`}field(H){let V=y2(this.app.home).map(({id:L,name:e})=>n`<option value=${L} ?selected=${L===H.area_id}>${e}</option>`);return n`<label class="field">
      ${H.name}
      <select @change=${L=>this.move(H,L.target)}>
        <option value="">No room</option>
        ${V}
      </select>
    </label>`}move({device_id:H},V){this.error=void 0,this.hass.callWS({type:"config/device_registry/update",device_id:H,area_id:V.value||null}).catch(L=>this.error=t1(L))}};Q5.styles=[B.styles,b`
      :host {
        display: grid;
        gap: 12px;
      }
    `],v([k()],Q5.prototype,"error",2),Q5=v([F("roomprint-node-rooms")],Q5);function FC(C,H){return[_t(C),Rt(C),Ft(C),$t(C),Et(C),Dt(H)]}function _t({home:C}){let H=C.floors.filter(V=>V.id).length;return{id:"rooms",icon:t5,title:"Name your rooms",done:C.areas.length>0,status:p1(C.areas.length,"room")+(H?` on ${p1(H,"floor")}`:""),help:"Rooms are Home Assistant's areas. Make one for each room, and put it on its floor.",button:"Open areas",href:i5}}function Rt({home:C}){let H=_3(C).filter(e=>e.device_id&&!e.area_id).length,V=p1(_3(C).length,"node"),L={id:"nodes",icon:s2};return C.nodes.length?{...L,title:"Say where the nodes are",done:!H,status:H?`${V}, ${H} in no room`:`${V} found`,help:"Your Bluetooth proxies are the nodes. One that is in a room can find phones there at once.",button:"Choose rooms",skip:"Skip"}:{...L,title:"Add Bluetooth proxies",done:!1,status:"None found",help:`Nodes listen for your phone. Each ESPHome or Shelly Bluetooth proxy in Home Assistant
        becomes one by itself. Start with three, in different rooms.`,button:"Open integrations",href:"/config/integrations/dashboard"}}function Ft({home:C}){return{id:"phone",icon:D3,title:"Add your phone",done:C.devices.length>0,status:w2(C.devices.map(H=>H.name))||"Or a watch, or a tag",help:"Its room sensor works as soon as it is added, in every room that has a node.",button:"Add a device"}}function $t({home:C,setup:H}){let V=A2(C,H.surveys).size;return{id:"teach",icon:u2,title:"Teach your rooms",done:V>0&&V===C.areas.length,status:`${V} of ${p1(C.areas.length,"room")} taught`,help:`Walk around each room for a minute, phone in hand. Rooms without a node then work too,
      for everyone in the house.`,button:V?"Go on teaching":"Start teaching",href:C1("teach"),skip:V?"Skip the rest":"Skip"}}function Et({home:C,plan:H}){let V=C.floors.filter(L=>c2(H,L.id)).length;return{id:"plan",icon:m2,title:"Draw a plan",done:V>0,status:V?`${p1(V,"floor")} drawn`:"Optional: positions inside rooms",help:"Trace your rooms and drop the nodes on them, to see where in a room each person is.",button:"Draw a plan",href:C1("plan"),skip:"Skip"}}function Dt(C){return{id:"card",icon:I9,title:"Show who is where",done:!!C,status:C?"The card is on a dashboard":"Optional: a card for the household",help:"Get a new dashboard with the Roomprint card, or pick the card when you edit one of yours.",button:"Create a dashboard",href:C??void 0,skip:"Skip"}}var k2=class extends B{constructor(){super(...arguments);this.busy=!1}async firstUpdated(){I5("add")&&(this.open="phone",D5(C1("start"),!0)),this.dashboard=await _C(this.hass)}render(){let V=FC(this.app,this.dashboard),L=V.find(r=>!r.done&&!F7(`skip.${r.id}`)),e=V.filter(r=>r.done).length;return n`<div class="columns">
        <div class="stack">
          <section class="card" aria-label="Next step">
            ${L?this.nextStep(L):this.ready()}
          </section>
          ${this.app.home.devices.length?this.devices():s}
        </div>
        <section class="card" aria-label="Set-up">
          <div class="row">
            <h2 class="grow">Set-up</h2>
            <span class="muted">${e} of ${V.length} done</span>
          </div>
          ${z5(e/V.length,"var(--rp-good)")}
          <ol class="list">
            ${V.map(r=>this.row(r,r===L))}
          </ol>
        </section>
      </div>
      ${this.openDialog()}`}nextStep(V){let L=()=>{$7(`skip.${V.id}`,"yes"),this.requestUpdate()},e=n`<div class="row">
      <button class="primary big" ?disabled=${this.busy} @click=${()=>this.take(V)}>
        ${V.button}
      </button>
      ${V.skip?n`<button class="big" @click=${L}>${V.skip}</button>`:s}
    </div>`;return f1(V.icon,V.title,V.help,e)}ready(){return f1(N3,"Your home is set up","In the automation editor, search for Roomprint to act when someone enters or leaves a room.",n`<div class="row">
        <a class="button primary big" href=${C1("live")}>See who is where</a>
        <a class="button big" href=${C1("quality")}>Check the quality</a>
      </div>`)}row(V,L){let e=V.done?"done":L?"next":"";return n`<li>
      <button class="item ${e}" @click=${()=>V.id==="card"&&!V.done?this.open="card":this.take(V)}>
        ${O(V.done?I3:V.icon)}
        <span class="grow">
          ${V.title}<span class="sr-only">(${e||"to do"})</span>
          <span class="detail">${V.status}</span>
        </span>
        ${O(B2)}
      </button>
    </li>`}devices(){let V=this.app.home.devices.map(L=>{let e=C1("live",{device:L.id});return n`<li><a class="item" href=${e}>${W5(this.app,L)}</a></li>`});return n`<section class="card" aria-label="Devices">
      <h2>Devices</h2>
      <ul class="list">
        ${V}
      </ul>
      <div class="row">
        <button class="tonal" @click=${()=>this.open="phone"}>
          ${O(r5)}Add another
        </button>
        <a class="button" href=${k7}>Change or remove</a>
      </div>
      <span class="detail">
        Removing a device deletes its sensors, its key and what was learned of it. Removing
        Roomprint also deletes your surveys and plan: export them first, under Teach.
      </span>
    </section>`}openDialog(){let V=()=>this.open=void 0;if(this.open==="phone")return n`<roomprint-add-device .app=${this.app} @done=${V}></roomprint-add-device>`;if(this.open==="nodes"){let e=n`<roomprint-node-rooms .app=${this.app}></roomprint-node-rooms>
        <form method="dialog" class="row end"><button class="primary">Done</button></form>`;return D1("Where is each node?",e,V)}if(this.open!=="card")return s;let L=n`<p>
        Edit a dashboard, add a card and search for Roomprint. Or get a new dashboard that has it.
      </p>
      <form method="dialog" class="row end">
        <button>Close</button>
        <button class="primary" @click=${this.makeDashboard}>Create a dashboard</button>
      </form>`;return D1("Show who is where",L,V)}take(V){V.href?D5(V.href):V.id==="card"?this.makeDashboard():this.open=V.id}async makeDashboard(){this.busy=!0,await this.attempt(RC(this.hass).then(D5)),this.busy=!1}};k2.styles=[B.styles,Z2,b`
      .done > .icon:first-child {
        color: var(--rp-good);
      }
      .next > .icon:first-child {
        color: var(--rp-accent);
      }
      button.item.next {
        font-weight: 500;
      }
    `],v([k()],k2.prototype,"dashboard",2),v([k()],k2.prototype,"open",2),v([k()],k2.prototype,"busy",2),k2=v([F("roomprint-start-tab")],k2);var It=2,Nt=.5,$C=12;function q5(C){return C.path?"path":C.spot_name!=null?"spot":C.x==null?"room":"point"}function K5(C,H){let V=d1(C,H.area_id);return{room:V,spot:`${H.spot_name} in ${V}`,point:H.area_id?`Pin in ${V}`:"Pin",path:H.area_id?`Path from ${V}`:"Path"}[q5(H)]}function R3(C){let{kind:H,area_id:V,floor_id:L,spot_name:e}=C;if(H==="room")return{area_id:V};if(H==="spot")return{area_id:V,spot_name:e};let[r,t]=C.path[0]??[C.x,C.y];return{area_id:V,floor_id:L,x:r,y:t,path:H==="path"}}function e9(C,H){return C.flatMap(({id:V,kind:L,floor_id:e,x:r,y:t})=>L==="point"&&(e??"")===H&&r!==null&&t!==null?[{id:V,x:r,y:t,state:"done"}]:[])}function EC(C,H,V){let L=V.floor_id??"",e=[V.x??0,V.y??0],r=[e,...e9(H,L).map(U)],[t]=B1(C,L).rooms.flatMap(M=>Wt(M).map(i=>({room:M,point:i}))).filter(({point:M})=>r.every(i=>K(i,M)>=It)).sort((M,i)=>K(M.point,e)-K(i.point,e));return t&&{area_id:t.room.area_id,floor_id:L,x:t.point[0],y:t.point[1]}}function Wt({area_id:C,polygon:H}){let V=A1(H);if(!C||!V)return[];let[L,e,r,t]=V,M=(o,a)=>Array.from({length:$C},(A,d)=>o+(a-o)*d/$C),i=g1(H);return M(L,r).flatMap(o=>M(e,t).map(a=>[o,a])).filter(o=>u1(H,o)).filter(o=>i.every(a=>a5(a,o)>=Nt))}var DC={room:"Room",spot:"Spot",point:"Pin",path:"Path"},zt=[],P2=class extends B{constructor(){super(...arguments);this.mode="room"}render(){let V=Object.keys(DC).map(L=>n`<button
          class="chip grow"
          aria-pressed=${L===this.mode}
          @click=${()=>I(this,"mode",L)}
        >
          ${DC[L]}
        </button>`);return n`<div class="row" role="group" aria-label="What to teach">${V}</div>
      ${this.mode==="room"||this.mode==="spot"?this.rooms():this.points()}`}rooms(){let{home:V,setup:L}=this.app;if(!V.areas.length){let M=n`<a class="button primary" href=${i5}>Open areas</a>`;return f1(t5,"No rooms yet","Make an area for each room.",M)}let e=this.mode==="spot",r=A2(V,L.surveys),t=({detail:{area_id:M}})=>I(this,"choose",e?{area_id:M,spot_name:""}:{area_id:M});return n`<p class="muted">
        ${e?"A spot is a place in a room, such as a sofa, bed or desk. Which room is it in?":`Pick a room to walk. ${r.size} of ${p1(V.areas.length,"room")} taught.`}
      </p>
      <roomprint-room-picker
        .app=${this.app}
        .taught=${e?void 0:r}
        @room-tap=${t}
      ></roomprint-room-picker>`}points(){let{hass:V,plan:L,setup:e}=this.app,r=l5(V,L),t=this.target?.floor_id??this.floorId,M=r.find(({id:m})=>m===t)??r[0];if(!M)return f1(m2,"Draw a plan first","Pins and paths tell Roomprint exactly where you are, which sharpens positions in a room.",n`<a class="button primary" href=${C1("plan")}>Draw a plan</a>`);let i=e9(e.surveys,M.id),o=e.surveys.find(m=>m.path.length&&m.floor_id===M.id),{x:a,y:A}=this.target??{},d=a!=null&&A!=null?[{id:"",x:a,y:A,state:"active"}]:[],p=({detail:m})=>I(this,"choose",{...m,path:this.mode==="path"});return n`<p class="muted">${this.hint()}</p>
      <roomprint-floor-tabs
        ?hidden=${r.length<2}
        .floors=${r}
        .value=${M.id}
        @floor-change=${this.onFloor}
      ></roomprint-floor-tabs>
      <roomprint-map
        zoomable
        pick-points
        .hass=${V}
        .plan=${L}
        .floorId=${M.id}
        .pins=${[...i,...d]}
        .path=${o?.path??zt}
        @point-tap=${p}
      ></roomprint-map>
      ${this.target?n`<button class="primary big" @click=${()=>I(this,"start")}>
              I'm there: start
            </button>`:s}`}hint(){return this.target?"Stand at the pin, or tap somewhere else to move it.":this.mode==="path"?"Tap where your walk starts. On the way, you tap each corner as you reach it.":"Tap where you are standing."}onFloor({detail:V}){this.floorId=V.id,I(this,"mode",this.mode)}};P2.styles=[B.styles,b`
      :host {
        display: flex;
        flex-direction: column;
        gap: 12px;
      }
      .chip {
        max-width: 120px;
      }
      .big {
        align-self: center;
      }
    `],v([w()],P2.prototype,"mode",2),v([w({attribute:!1})],P2.prototype,"target",2),v([k()],P2.prototype,"floorId",2),P2=v([F("roomprint-teach-chooser")],P2);var IC=x1(class extends m1{constructor(C){if(super(C),C.type!==c1.PROPERTY&&C.type!==c1.ATTRIBUTE&&C.type!==c1.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!o0(C))throw Error("`live` bindings can only contain a single expression")}render(C){return C}update(C,[H]){if(H===L1||H===s)return H;let V=C.element,L=C.name;if(C.type===c1.PROPERTY){if(H===V[L])return L1}else if(C.type===c1.BOOLEAN_ATTRIBUTE){if(!!H===V.hasAttribute(L))return L1}else if(C.type===c1.ATTRIBUTE&&V.getAttribute(L)===H+"")return L1;return v5(C),H}});function NC({home:C,setup:H},{id:V,name:L,paused:e}){return e?N("warning",`${L} is paused. Turn its pause switch off to teach.`):H.sessions[V]?.heard??H.devices[V]?.heard?s:C.nodes.some(r=>r.online)?N("warning",n`<b>No node hears ${L}.</b> Keep it unlocked with Bluetooth on, and on Android check that
      the app's BLE transmitter is on.`):N("warning","No node is online.")}var F3=class extends B{render(){let H=this.app.setup.boosts[this.device.id],V=this.app.home.devices.map(({id:e,name:r})=>n`<option value=${e} .selected=${e===this.device.id}>${r}</option>`);return n`<div class="card">
      <label class="field">
        The device you are carrying
        <select @change=${e=>I(this,"device",e.target.value)}>
          ${V}
        </select>
      </label>
      ${H===void 0?s:this.boost(H)}
    </div>`}boost(H){return n`<label class="item">
      <input type="checkbox" .checked=${IC(H)} @change=${this.setBoost} />
      <span class="grow">
        Advertise faster while teaching
        <span class="detail">
          Gathers more in the same time. The phone's own rate is put back when you stop teaching.
        </span>
      </span>
    </label>`}async setBoost(H){let{checked:V}=H.target;await this.attempt(this.call("teach/boost",{device_id:this.device.id,on:V})),this.requestUpdate()}};v([w({attribute:!1})],F3.prototype,"device",2),F3=v([F("roomprint-teach-phone")],F3);function WC(C,H,V=""){return n`<div
    class="ring ${V}"
    role="progressbar"
    aria-label="Packets gathered"
    aria-valuenow=${Math.round(C*100)}
  >
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <circle cx="50" cy="50" r="45" />
      <circle cx="50" cy="50" r="45" pathLength="1" style="stroke-dashoffset: ${1-C}" />
    </svg>
    <div>${H}</div>
  </div>`}var zC=b`
  .ring {
    --tone: var(--rp-accent);
    display: grid;
    place-items: center;
    width: 200px;
    height: 200px;
    font-size: 40px;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
  .ring.stalled {
    --tone: var(--rp-warn);
  }
  .ring > * {
    grid-area: 1 / 1;
  }
  .ring > svg {
    rotate: -90deg;
  }
  circle {
    fill: none;
    stroke: color-mix(in srgb, var(--tone) 16%, transparent);
    stroke-width: 7;
  }
  circle + circle {
    stroke: var(--tone);
    stroke-dasharray: 1 2;
    stroke-linecap: round;
    transition: stroke-dashoffset 1s linear;
  }
`;var Ut={room:"Walk slowly all around the room, into the corners too. Hold the phone as you usually do.",spot:"Settle in as you usually do, with the phone where you would keep it.",point:"Stay on the pin and turn slowly on the spot.",path:"Walk steadily in straight lines. At each corner, tap where you are."},e5=class extends B{connectedCallback(){super.connectedCallback(),this.wakeLock=navigator.wakeLock?.request().catch(()=>{})}disconnectedCallback(){super.disconnectedCallback(),this.wakeLock?.then(H=>H?.release())}render(){let{target:H,packets:V,nodes:L,corners:e}=this.session,r=q5(H),t=r==="path";return n`<div class="centred">
      <h2>${K5(this.app.home,H)}</h2>
      ${t?s:this.ring()}
      <p>${Ut[r]}</p>
      ${t?this.map():s}
      <span class="detail">
        ${p1(V,"packet")} from ${p1(L,"node")}. Recording goes on if the screen
        locks.
      </span>
      <div class="row">
        <button class="big" @click=${()=>this.end("cancel")}>Cancel</button>
        <button
          class="big ${t?"primary":"tonal"}"
          ?disabled=${!V||t&&e.length<2}
          @click=${()=>this.end("stop")}
        >
          ${t?"Finish":"Finish early"}
        </button>
      </div>
    </div>`}ring(){let{progress:H,heard:V,elapsed_s:L}=this.session,e=n`${a2(H)}<span class="detail">${N5(L)}</span>`;return WC(H,e,V?"":"stalled")}map(){let{target:H,corners:V}=this.session,L=V.map(([r,t],M)=>({id:`${M}`,x:r,y:t,label:`${M+1}`,state:M===V.length-1?"active":"todo"})),e=({detail:r})=>this.corner(L[Number(r.id)]);return n`<roomprint-map
      zoomable
      pick-points
      .hass=${this.hass}
      .plan=${this.app.plan}
      .floorId=${H.floor_id??""}
      .path=${V}
      .pins=${L}
      @point-tap=${({detail:r})=>this.corner(r)}
      @pin-tap=${e}
    ></roomprint-map>`}corner(H){H&&this.send("corner",{x:H.x,y:H.y})}end(H){I(this,"ending"),this.send(H)}send(H,V={}){this.attempt(this.call(`teach/${H}`,{device_id:this.device.id,...V}))}};e5.styles=[B.styles,zC],v([w({attribute:!1})],e5.prototype,"device",2),v([w({attribute:!1})],e5.prototype,"session",2),e5=v([F("roomprint-recording")],e5);var d2=class extends B{constructor(){super(...arguments);this.busy=!1}render(){return n`<div class="row">
        <button class="tonal" @click=${()=>this.attempt(this.download())}>
          ${O(F9)}Export
        </button>
        <button class="tonal" @click=${()=>this.picker.click()}>
          ${O($9)}Import
        </button>
        <input type="file" multiple hidden @change=${this.onFiles} />
      </div>
      ${this.files?this.confirm(this.files):s}`}confirm(V){let L=n`<p>${w2(V.map(e=>e.name))}</p>
      <p class="muted">Its surveys are added to yours. Rooms and nodes are matched by name.</p>
      <form class="stack" @submit=${this.upload}>
        <div>
          <label class="item">
            <input type="checkbox" name="create_areas" />
            <span>Create areas<span class="detail">For rooms that have none here</span></span>
          </label>
          <label class="item">
            <input type="checkbox" name="replace_plan" />
            <span>Replace the plan<span class="detail">If one is drawn here already</span></span>
          </label>
        </div>
        ${this.busy?X1("Importing\u2026"):s}
        ${this.error?N("error",this.error):s}
        <div class="row end">
          <button type="button" ?disabled=${this.busy} @click=${n2}>Cancel</button>
          <button class="primary" ?disabled=${this.busy}>Import</button>
        </div>
      </form>`;return D1("Import",this.result?Gt(this.result):L,()=>{this.files=this.error=this.result=void 0})}onFiles(){this.picker.files?.length&&(this.files=[...this.picker.files]),this.picker.value=""}async download(){let{path:V}=await this.hass.callWS({type:"auth/sign_path",path:"/api/roomprint/export"}),L={href:this.hass.hassUrl(V),target:"_blank",download:""};Object.assign(document.createElement("a"),L).click()}async upload(V){V.preventDefault();let L=[...new FormData(V.target).keys()].join("&"),e=new FormData;for(let r of this.files??[])e.append("file",r);this.busy=!0,this.error=void 0;try{this.result=await e0(this.hass,`import?${L}`,e)}catch(r){this.error=t1(r)}this.busy=!1}};v([L0("input[type=file]")],d2.prototype,"picker",2),v([k()],d2.prototype,"files",2),v([k()],d2.prototype,"error",2),v([k()],d2.prototype,"result",2),v([k()],d2.prototype,"busy",2),d2=v([F("roomprint-transfer")],d2);function Gt({surveys:C,already_present:H,plan:V,unmatched_sources:L}){let e=`Imported ${p1(C,"survey")}${V?" and the plan":""}.`,r=H?` Already here: ${p1(H,"survey")}.`:"",t=`No node here matches ${w2(L)}. Those readings are kept, but not used.`;return n`${N("success",e+r)}
    ${L.length?N("warning",t):s}
    <div class="row end"><button class="primary" @click=${n2}>Close</button></div>`}var Qt={room:u2,spot:v2,point:f9,path:S9,imported:l9},qt=8;function Kt(C,H){if(H.kind!=="imported")return K5(C,R3(H));let[V,...L]=H.area_ids;return V&&!L.length?`${d1(C,V)} (imported)`:H.name}var X5=class extends B{constructor(){super(...arguments);this.showAll=!1}render(){let{home:V,setup:L}=this.app,{surveys:e}=L,r=this.showAll?e:e.slice(0,qt);return n`<section class="card" aria-label="Surveys">
        <h2>Surveys</h2>
        ${e.length?n`<ul class="list">
                ${x0([V,e,this.showAll],()=>r.map(t=>this.row(t)))}
              </ul>`:n`<p class="muted">Each walk is kept here, to redo or delete.</p>`}
        <button ?hidden=${r.length===e.length} @click=${()=>this.showAll=!0}>
          Show all ${e.length}
        </button>
        <roomprint-transfer .app=${this.app}></roomprint-transfer>
      </section>
      ${R7(this.question,()=>this.question=void 0)}`}row(V){let{home:L}=this.app,e=V.kind==="imported",r=Kt(L,V),t=new Date(V.created).toLocaleDateString(this.hass.locale.language,{day:"numeric",month:"short"}),M=n`<button
      class="icon-button"
      title="Redo"
      aria-label="Redo ${r}"
      @click=${()=>I(this,"redo",V)}
    >
      ${O(k9)}
    </button>`,i=V.area_id&&!L.areas.some(({id:o})=>o===V.area_id);return n`<li class="item">
      ${O(Qt[V.kind])}
      <span class="grow">
        ${r}
        <span class="detail">
          ${t} · ${N5(V.duration_s)} · ${p1(V.packets,"packet")}
        </span>
      </span>
      ${e||i||!L.devices.length?s:M}
      <button
        class="icon-button"
        title="Delete"
        aria-label="Delete ${r}"
        @click=${()=>this.ask(V,r)}
      >
        ${O(W3)}
      </button>
    </li>`}ask({id:V},L){this.question={title:"Delete this survey?",text:`What it taught about ${L} is forgotten. This can't be undone.`,confirm:"Delete",danger:!0,action:()=>this.attempt(this.call("survey/delete",{survey_id:V}))}}};v([k()],X5.prototype,"showAll",2),v([k()],X5.prototype,"question",2),X5=v([F("roomprint-survey-list")],X5);var Xt=12e4;function jt(C){return!!C&&Date.now()-Date.parse(C.created)<Xt}var p2=class extends B{constructor(){super(...arguments);this.deviceId=F7("teacher");this.mode="room";this.starting=!1;this.running=!1}connectedCallback(){super.connectedCallback();let V=I5("room");V&&(this.next={target:{area_id:V}})}get device(){let{hass:V,home:L,setup:e}=this.app,r=({person:t})=>t&&V.states[t]?.attributes.user_id===V.user?.id;return L.devices.find(({id:t})=>t===this.deviceId)??L.devices.find(({id:t})=>e.sessions[t])??L.devices.find(r)??L.devices[0]}willUpdate(){let{surveys:V}=this.app.setup,[L]=V,e=this.known?!this.known.has(L?.id??""):!this.next&&jt(L);L&&e&&L.kind!=="imported"&&L.device_name===this.device?.name&&this.moveOn(R3(L)),this.known=new Set(V.map(({id:r})=>r))}updated(){let V=this.renderRoot.querySelector("section")?.lastElementChild;this.shown&&V!==this.shown&&(this.renderRoot.querySelector("[autofocus]")??V?.parentElement)?.focus(),this.shown=V}render(){let{app:V,device:L}=this,e=L&&this.teacher(L,V.setup.sessions[L.id]);return n`<div class="columns">
      ${e??_7("You teach by carrying a tracked phone from room to room.")}
      <roomprint-survey-list .app=${V} @redo=${this.redo}></roomprint-survey-list>
    </div>`}teacher(V,L){let{app:e,finished:r}=this,t=!L&&this.running&&e.setup.unsaved===V.id,M=r&&!L&&`${K5(e.home,r)} is taught.`;return n`<div class="stack">
      <section class="card" tabindex="-1" aria-label="Teach">
        ${M?N("success",M):s} ${NC(e,V)}
        ${t?N("error","That recording wasn't saved. The log says why."):s}
        ${L?n`<roomprint-recording
                .app=${e}
                .device=${V}
                .session=${L}
                @ending=${()=>this.running=!1}
              ></roomprint-recording>`:this.stage()}
      </section>
      <roomprint-teach-phone
        .app=${e}
        .device=${V}
        @device=${({detail:i})=>this.useDevice(i)}
      ></roomprint-teach-phone>
    </div>`}stage(){let V=this.next?.target;return V&&(this.mode==="room"||this.mode==="spot")?this.goThere(V):this.finished&&this.mode==="room"?this.allTaught():n`<roomprint-teach-chooser
      .app=${this.app}
      .mode=${this.mode}
      .target=${V}
      @mode=${({detail:L})=>this.reset(L)}
      @choose=${({detail:L})=>this.choose(L)}
      @start=${this.start}
    ></roomprint-teach-chooser>`}goThere(V){let L=d1(this.app.home,V.area_id),e=this.mode==="spot",r=n`<label class="field" style="text-align: start">
      Name of the spot
      <input
        required
        autofocus
        maxlength="60"
        placeholder="Sofa"
        .value=${V.spot_name??""}
        @input=${i=>V.spot_name=i.target.value}
      />
    </label>`,t=n`<form class="stack" @submit=${this.start}>
      ${e?r:s}
      <div class="row">
        <button type="button" class="big" @click=${()=>this.reset(this.mode)}>Other room</button>
        <button class="primary big" autofocus ?disabled=${this.starting}>I'm there: start</button>
      </div>
    </form>`;if(e)return f1(v2,`A spot in ${L}`,"Name it, and go there.",t);let M=this.next?.replaces?"The old survey is replaced once the new one is finished.":"Start when you are in the room. It takes about a minute.";return f1(u2,this.finished?`Next: ${L}`:`Go to ${L}`,M,t)}allTaught(){return f1(N3,"Every room is taught","This serves every device in the house. Quality shows how well the rooms are told apart.",n`<div class="row">
        <button class="big" @click=${()=>this.reset("room")}>Teach more</button>
        <a class="button primary big" autofocus href=${C1("quality")}>See the quality</a>
      </div>`)}reset(V){this.mode=V,this.running=!1,this.next=this.finished=void 0}choose(V){this.next={...this.next,target:V},this.finished=void 0}redo({detail:V}){let L=R3(V);this.reset(q5(L)),this.next={target:L,replaces:V.id},this.scrollIntoView({behavior:"smooth"})}useDevice(V){this.deviceId=V,$7("teacher",V)}async start(V){V.preventDefault();let L=this.device?.id;!this.next||!L||this.starting||(this.starting=this.running=!0,this.finished=void 0,this.useDevice(L),await this.attempt(this.call("teach/start",{device_id:L,...this.next})),this.starting=!1)}moveOn(V){let{home:L,plan:e,setup:r}=this.app;this.reset(q5(V)),this.finished=V;let t=this.mode==="room"&&bC(L,r.surveys,V.area_id),M=this.mode==="point"&&EC(e,r.surveys,V),i=t?{area_id:t.id}:M;i&&(this.next={target:i}),I(window,"haptic","success")}};v([k()],p2.prototype,"deviceId",2),v([k()],p2.prototype,"mode",2),v([k()],p2.prototype,"next",2),v([k()],p2.prototype,"finished",2),v([k()],p2.prototype,"starting",2),p2=v([F("roomprint-teach-tab")],p2);var UC=[{id:"start",name:"Start",icon:m9,view:C=>n`<roomprint-start-tab .app=${C}></roomprint-start-tab>`},{id:"live",name:"Live",icon:h9,view:C=>n`<roomprint-live-tab .app=${C}></roomprint-live-tab>`},{id:"teach",name:"Teach",icon:u2,view:C=>n`<roomprint-teach-tab .app=${C}></roomprint-teach-tab>`},{id:"plan",name:"Plan",icon:m2,view:({hass:C,home:H})=>n`<roomprint-plan-tab .hass=${C} .nodes=${H.nodes}></roomprint-plan-tab>`},{id:"quality",name:"Quality",icon:o9,view:C=>n`<roomprint-quality-tab .app=${C}></roomprint-quality-tab>`}];function Yt(C,H){return Object.keys(C).some(L=>L!=="states"&&C[L]!==H?.[L])}var l2=class extends r1{constructor(){super(...arguments);this.narrow=!1;this.feed=new w7(this);this.plan=new d5(this);this.setup=new S1(this,()=>({type:"roomprint/setup/subscribe"}))}get tab(){return UC.find(V=>`/${V.id}`===this.route?.path)}get app(){let{hass:V,narrow:L}=this,{home:e,fixes:r}=this.feed,[t,M]=[this.setup.value,this.plan.value];return e?.loaded&&t&&M?{hass:V,home:e,fixes:r,setup:t,plan:M,narrow:L}:void 0}firstUpdated(){this.panel&&import(this.panel.config.card_url)}updated(V){V.has("route")&&this.renderRoot.querySelector("main")?.scrollTo(0,0),!this.tab&&this.app&&location.pathname.startsWith("/roomprint")&&D5(C1(Jt(this.app)),!0)}render(){let V=this.narrow||this.hass.dockedSidebar==="always_hidden";return n`
      <header>
        <button
          class="icon-button"
          aria-label="Sidebar"
          ?hidden=${!V}
          @click=${()=>I(this,"hass-toggle-menu")}
        >
          ${O(g9)}
        </button>
        <h1>Roomprint</h1>
      </header>
      <nav aria-label="Roomprint">${UC.map(L=>this.link(L))}</nav>
      <main><div class="page ${this.tab?.id}">${this.page()}</div></main>
    `}link(V){let L=V.id==="teach"&&Object.keys(this.setup.value?.sessions??{}).length;return n`<a href=${C1(V.id)} aria-current=${V===this.tab?"page":"false"}>
      ${O(V.icon)}${V.name}
      ${L?n`<span class="dot" title="Recording"></span>`:s}
    </a>`}page(){let V=this.feed.error??this.setup.error;if(V)return N("error",`${V} Trying again\u2026`);if(this.feed.home?.loaded===!1)return f1(y9,"Roomprint isn't running","It is disabled, or it couldn't start. Its page in Settings says which.",n`<a class="button primary" href=${k7}>Open Settings</a>`);let{app:L,tab:e}=this;return L&&e?e.view(L):n`<div class="loading">${X1("Loading\u2026")}</div>`}};l2.styles=[P5,k5,b7,OC],v([w({attribute:!1,hasChanged:Yt})],l2.prototype,"hass",2),v([w({type:Boolean,reflect:!0})],l2.prototype,"narrow",2),v([w({attribute:!1})],l2.prototype,"route",2),v([w({attribute:!1})],l2.prototype,"panel",2),l2=v([F("roomprint-panel")],l2);function Jt({home:C,setup:H}){return Object.keys(H.sessions).length?"teach":C.devices.length&&H.surveys.length?"live":"start"}
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/async-directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/class-map.js:
lit-html/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/ref.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
