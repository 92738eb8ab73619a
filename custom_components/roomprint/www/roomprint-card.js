var H4=Object.defineProperty;var V4=Object.getOwnPropertyDescriptor;var P=(C,H,V,L)=>{for(var M=L>1?void 0:L?V4(H,V):H,r=C.length-1,e;r>=0;r--)(e=C[r])&&(M=(L?e(H,V,M):e(M))||M);return L&&M&&H4(H,V,M),M};var f2=globalThis,O2=f2.ShadowRoot&&(f2.ShadyCSS===void 0||f2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,k5=Symbol(),w3=new WeakMap,H2=class{constructor(H,V,L){if(this._$cssResult$=!0,L!==k5)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=V}get styleSheet(){let H=this.o,V=this.t;if(O2&&H===void 0){let L=V!==void 0&&V.length===1;L&&(H=w3.get(V)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),L&&w3.set(V,H))}return H}toString(){return this.cssText}},b3=C=>new H2(typeof C=="string"?C:C+"",void 0,k5),z=(C,...H)=>{let V=C.length===1?C[0]:H.reduce((L,M,r)=>L+(e=>{if(e._$cssResult$===!0)return e.cssText;if(typeof e=="number")return e;throw Error("Value passed to 'css' function must be a 'css' function result: "+e+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(M)+C[r+1],C[0]);return new H2(V,C,k5)},P3=(C,H)=>{if(O2)C.adoptedStyleSheets=H.map(V=>V instanceof CSSStyleSheet?V:V.styleSheet);else for(let V of H){let L=document.createElement("style"),M=f2.litNonce;M!==void 0&&L.setAttribute("nonce",M),L.textContent=V.cssText,C.appendChild(L)}},w5=O2?C=>C:C=>C instanceof CSSStyleSheet?(H=>{let V="";for(let L of H.cssRules)V+=L.cssText;return b3(V)})(C):C;var{is:L4,defineProperty:M4,getOwnPropertyDescriptor:r4,getOwnPropertyNames:e4,getOwnPropertySymbols:t4,getPrototypeOf:i4}=Object,g2=globalThis,B3=g2.trustedTypes,o4=B3?B3.emptyScript:"",a4=g2.reactiveElementPolyfillSupport,V2=(C,H)=>C,L2={toAttribute(C,H){switch(H){case Boolean:C=C?o4:null;break;case Object:case Array:C=C==null?C:JSON.stringify(C)}return C},fromAttribute(C,H){let V=C;switch(H){case Boolean:V=C!==null;break;case Number:V=C===null?null:Number(C);break;case Object:case Array:try{V=JSON.parse(C)}catch{V=null}}return V}},y2=(C,H)=>!L4(C,H),T3={attribute:!0,type:String,converter:L2,reflect:!1,useDefault:!1,hasChanged:y2};Symbol.metadata??=Symbol("metadata"),g2.litPropertyMetadata??=new WeakMap;var a1=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,V=T3){if(V.state&&(V.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((V=Object.create(V)).wrapped=!0),this.elementProperties.set(H,V),!V.noAccessor){let L=Symbol(),M=this.getPropertyDescriptor(H,L,V);M!==void 0&&M4(this.prototype,H,M)}}static getPropertyDescriptor(H,V,L){let{get:M,set:r}=r4(this.prototype,H)??{get(){return this[V]},set(e){this[V]=e}};return{get:M,set(e){let t=M?.call(this);r?.call(this,e),this.requestUpdate(H,t,L)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??T3}static _$Ei(){if(this.hasOwnProperty(V2("elementProperties")))return;let H=i4(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(V2("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(V2("properties"))){let V=this.properties,L=[...e4(V),...t4(V)];for(let M of L)this.createProperty(M,V[M])}let H=this[Symbol.metadata];if(H!==null){let V=litPropertyMetadata.get(H);if(V!==void 0)for(let[L,M]of V)this.elementProperties.set(L,M)}this._$Eh=new Map;for(let[V,L]of this.elementProperties){let M=this._$Eu(V,L);M!==void 0&&this._$Eh.set(M,V)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let V=[];if(Array.isArray(H)){let L=new Set(H.flat(1/0).reverse());for(let M of L)V.unshift(w5(M))}else H!==void 0&&V.push(w5(H));return V}static _$Eu(H,V){let L=V.attribute;return L===!1?void 0:typeof L=="string"?L:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,V=this.constructor.elementProperties;for(let L of V.keys())this.hasOwnProperty(L)&&(H.set(L,this[L]),delete this[L]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return P3(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,V,L){this._$AK(H,L)}_$ET(H,V){let L=this.constructor.elementProperties.get(H),M=this.constructor._$Eu(H,L);if(M!==void 0&&L.reflect===!0){let r=(L.converter?.toAttribute!==void 0?L.converter:L2).toAttribute(V,L.type);this._$Em=H,r==null?this.removeAttribute(M):this.setAttribute(M,r),this._$Em=null}}_$AK(H,V){let L=this.constructor,M=L._$Eh.get(H);if(M!==void 0&&this._$Em!==M){let r=L.getPropertyOptions(M),e=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:L2;this._$Em=M;let t=e.fromAttribute(V,r.type);this[M]=t??this._$Ej?.get(M)??t,this._$Em=null}}requestUpdate(H,V,L,M=!1,r){if(H!==void 0){let e=this.constructor;if(M===!1&&(r=this[H]),L??=e.getPropertyOptions(H),!((L.hasChanged??y2)(r,V)||L.useDefault&&L.reflect&&r===this._$Ej?.get(H)&&!this.hasAttribute(e._$Eu(H,L))))return;this.C(H,V,L)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,V,{useDefault:L,reflect:M,wrapped:r},e){L&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,e??V??this[H]),r!==!0||e!==void 0)||(this._$AL.has(H)||(this.hasUpdated||L||(V=void 0),this._$AL.set(H,V)),M===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(V){Promise.reject(V)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[M,r]of this._$Ep)this[M]=r;this._$Ep=void 0}let L=this.constructor.elementProperties;if(L.size>0)for(let[M,r]of L){let{wrapped:e}=r,t=this[M];e!==!0||this._$AL.has(M)||t===void 0||this.C(M,void 0,r,t)}}let H=!1,V=this._$AL;try{H=this.shouldUpdate(V),H?(this.willUpdate(V),this._$EO?.forEach(L=>L.hostUpdate?.()),this.update(V)):this._$EM()}catch(L){throw H=!1,this._$EM(),L}H&&this._$AE(V)}willUpdate(H){}_$AE(H){this._$EO?.forEach(V=>V.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(V=>this._$ET(V,this[V])),this._$EM()}updated(H){}firstUpdated(H){}};a1.elementStyles=[],a1.shadowRootOptions={mode:"open"},a1[V2("elementProperties")]=new Map,a1[V2("finalized")]=new Map,a4?.({ReactiveElement:a1}),(g2.reactiveElementVersions??=[]).push("2.1.2");var P5=globalThis,F3=C=>C,k2=P5.trustedTypes,R3=k2?k2.createPolicy("lit-html",{createHTML:C=>C}):void 0,B5="$lit$",A1=`lit$${Math.random().toFixed(9).slice(2)}$`,T5="?"+A1,A4=`<${T5}>`,O1=document,r2=()=>O1.createComment(""),e2=C=>C===null||typeof C!="object"&&typeof C!="function",F5=Array.isArray,I3=C=>F5(C)||typeof C?.[Symbol.iterator]=="function",b5=`[ 	
\f\r]`,M2=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,E3=/-->/g,_3=/>/g,h1=RegExp(`>|${b5}(?:([^\\s"'>=/]+)(${b5}*=${b5}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),D3=/'/g,$3=/"/g,W3=/^(?:script|style|textarea|title)$/i,R5=C=>(H,...V)=>({_$litType$:C,strings:H,values:V}),c=R5(1),X=R5(2),_C=R5(3),N=Symbol.for("lit-noChange"),s=Symbol.for("lit-nothing"),N3=new WeakMap,f1=O1.createTreeWalker(O1,129);function z3(C,H){if(!F5(C)||!C.hasOwnProperty("raw"))throw Error("invalid template strings array");return R3!==void 0?R3.createHTML(H):H}var U3=(C,H)=>{let V=C.length-1,L=[],M,r=H===2?"<svg>":H===3?"<math>":"",e=M2;for(let t=0;t<V;t++){let i=C[t],o,a,A=-1,p=0;for(;p<i.length&&(e.lastIndex=p,a=e.exec(i),a!==null);)p=e.lastIndex,e===M2?a[1]==="!--"?e=E3:a[1]!==void 0?e=_3:a[2]!==void 0?(W3.test(a[2])&&(M=RegExp("</"+a[2],"g")),e=h1):a[3]!==void 0&&(e=h1):e===h1?a[0]===">"?(e=M??M2,A=-1):a[1]===void 0?A=-2:(A=e.lastIndex-a[2].length,o=a[1],e=a[3]===void 0?h1:a[3]==='"'?$3:D3):e===$3||e===D3?e=h1:e===E3||e===_3?e=M2:(e=h1,M=void 0);let d=e===h1&&C[t+1].startsWith("/>")?" ":"";r+=e===M2?i+A4:A>=0?(L.push(o),i.slice(0,A)+B5+i.slice(A)+A1+d):i+A1+(A===-2?t:d)}return[z3(C,r+(C[V]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),L]},t2=class C{constructor({strings:H,_$litType$:V},L){let M;this.parts=[];let r=0,e=0,t=H.length-1,i=this.parts,[o,a]=U3(H,V);if(this.el=C.createElement(o,L),f1.currentNode=this.el.content,V===2||V===3){let A=this.el.content.firstChild;A.replaceWith(...A.childNodes)}for(;(M=f1.nextNode())!==null&&i.length<t;){if(M.nodeType===1){if(M.hasAttributes())for(let A of M.getAttributeNames())if(A.endsWith(B5)){let p=a[e++],d=M.getAttribute(A).split(A1),l=/([.?@])?(.*)/.exec(p);i.push({type:1,index:r,name:l[2],strings:d,ctor:l[1]==="."?b2:l[1]==="?"?P2:l[1]==="@"?B2:y1}),M.removeAttribute(A)}else A.startsWith(A1)&&(i.push({type:6,index:r}),M.removeAttribute(A));if(W3.test(M.tagName)){let A=M.textContent.split(A1),p=A.length-1;if(p>0){M.textContent=k2?k2.emptyScript:"";for(let d=0;d<p;d++)M.append(A[d],r2()),f1.nextNode(),i.push({type:2,index:++r});M.append(A[p],r2())}}}else if(M.nodeType===8)if(M.data===T5)i.push({type:2,index:r});else{let A=-1;for(;(A=M.data.indexOf(A1,A+1))!==-1;)i.push({type:7,index:r}),A+=A1.length-1}r++}}static createElement(H,V){let L=O1.createElement("template");return L.innerHTML=H,L}};function g1(C,H,V=C,L){if(H===N)return H;let M=L!==void 0?V._$Co?.[L]:V._$Cl,r=e2(H)?void 0:H._$litDirective$;return M?.constructor!==r&&(M?._$AO?.(!1),r===void 0?M=void 0:(M=new r(C),M._$AT(C,V,L)),L!==void 0?(V._$Co??=[])[L]=M:V._$Cl=M),M!==void 0&&(H=g1(C,M._$AS(C,H.values),M,L)),H}var w2=class{constructor(H,V){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=V}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:V},parts:L}=this._$AD,M=(H?.creationScope??O1).importNode(V,!0);f1.currentNode=M;let r=f1.nextNode(),e=0,t=0,i=L[0];for(;i!==void 0;){if(e===i.index){let o;i.type===2?o=new I1(r,r.nextSibling,this,H):i.type===1?o=new i.ctor(r,i.name,i.strings,this,H):i.type===6&&(o=new T2(r,this,H)),this._$AV.push(o),i=L[++t]}e!==i?.index&&(r=f1.nextNode(),e++)}return f1.currentNode=O1,M}p(H){let V=0;for(let L of this._$AV)L!==void 0&&(L.strings!==void 0?(L._$AI(H,L,V),V+=L.strings.length-2):L._$AI(H[V])),V++}},I1=class C{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,V,L,M){this.type=2,this._$AH=s,this._$AN=void 0,this._$AA=H,this._$AB=V,this._$AM=L,this.options=M,this._$Cv=M?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,V=this._$AM;return V!==void 0&&H?.nodeType===11&&(H=V.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,V=this){H=g1(this,H,V),e2(H)?H===s||H==null||H===""?(this._$AH!==s&&this._$AR(),this._$AH=s):H!==this._$AH&&H!==N&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):I3(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==s&&e2(this._$AH)?this._$AA.nextSibling.data=H:this.T(O1.createTextNode(H)),this._$AH=H}$(H){let{values:V,_$litType$:L}=H,M=typeof L=="number"?this._$AC(H):(L.el===void 0&&(L.el=t2.createElement(z3(L.h,L.h[0]),this.options)),L);if(this._$AH?._$AD===M)this._$AH.p(V);else{let r=new w2(M,this),e=r.u(this.options);r.p(V),this.T(e),this._$AH=r}}_$AC(H){let V=N3.get(H.strings);return V===void 0&&N3.set(H.strings,V=new t2(H)),V}k(H){F5(this._$AH)||(this._$AH=[],this._$AR());let V=this._$AH,L,M=0;for(let r of H)M===V.length?V.push(L=new C(this.O(r2()),this.O(r2()),this,this.options)):L=V[M],L._$AI(r),M++;M<V.length&&(this._$AR(L&&L._$AB.nextSibling,M),V.length=M)}_$AR(H=this._$AA.nextSibling,V){for(this._$AP?.(!1,!0,V);H!==this._$AB;){let L=F3(H).nextSibling;F3(H).remove(),H=L}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},y1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,V,L,M,r){this.type=1,this._$AH=s,this._$AN=void 0,this.element=H,this.name=V,this._$AM=M,this.options=r,L.length>2||L[0]!==""||L[1]!==""?(this._$AH=Array(L.length-1).fill(new String),this.strings=L):this._$AH=s}_$AI(H,V=this,L,M){let r=this.strings,e=!1;if(r===void 0)H=g1(this,H,V,0),e=!e2(H)||H!==this._$AH&&H!==N,e&&(this._$AH=H);else{let t=H,i,o;for(H=r[0],i=0;i<r.length-1;i++)o=g1(this,t[L+i],V,i),o===N&&(o=this._$AH[i]),e||=!e2(o)||o!==this._$AH[i],o===s?H=s:H!==s&&(H+=(o??"")+r[i+1]),this._$AH[i]=o}e&&!M&&this.j(H)}j(H){H===s?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},b2=class extends y1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===s?void 0:H}},P2=class extends y1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==s)}},B2=class extends y1{constructor(H,V,L,M,r){super(H,V,L,M,r),this.type=5}_$AI(H,V=this){if((H=g1(this,H,V,0)??s)===N)return;let L=this._$AH,M=H===s&&L!==s||H.capture!==L.capture||H.once!==L.once||H.passive!==L.passive,r=H!==s&&(L===s||M);M&&this.element.removeEventListener(this.name,this,L),r&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},T2=class{constructor(H,V,L){this.element=H,this.type=6,this._$AN=void 0,this._$AM=V,this.options=L}get _$AU(){return this._$AM._$AU}_$AI(H){g1(this,H)}},G3={M:B5,P:A1,A:T5,C:1,L:U3,R:w2,D:I3,V:g1,I:I1,H:y1,N:P2,U:B2,B:b2,F:T2},n4=P5.litHtmlPolyfillSupport;n4?.(t2,I1),(P5.litHtmlVersions??=[]).push("3.3.3");var Q3=(C,H,V)=>{let L=V?.renderBefore??H,M=L._$litPart$;if(M===void 0){let r=V?.renderBefore??null;L._$litPart$=M=new I1(H.insertBefore(r2(),r),r,void 0,V??{})}return M._$AI(C),M};var E5=globalThis,U=class extends a1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let V=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=Q3(V,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return N}};U._$litElement$=!0,U.finalized=!0,E5.litElementHydrateSupport?.({LitElement:U});var d4=E5.litElementPolyfillSupport;d4?.({LitElement:U});(E5.litElementVersions??=[]).push("4.2.2");var p4={attribute:!0,type:String,converter:L2,reflect:!1,hasChanged:y2},m4=(C=p4,H,V)=>{let{kind:L,metadata:M}=V,r=globalThis.litPropertyMetadata.get(M);if(r===void 0&&globalThis.litPropertyMetadata.set(M,r=new Map),L==="setter"&&((C=Object.create(C)).wrapped=!0),r.set(V.name,C),L==="accessor"){let{name:e}=V;return{set(t){let i=H.get.call(this);H.set.call(this,t),this.requestUpdate(e,i,C,!0,t)},init(t){return t!==void 0&&this.C(e,void 0,C,t),t}}}if(L==="setter"){let{name:e}=V;return function(t){let i=this[e];H.call(this,t),this.requestUpdate(e,i,C,!0,t)}}throw Error("Unsupported decorator location: "+L)};function T(C){return(H,V)=>typeof V=="object"?m4(C,H,V):((L,M,r)=>{let e=M.hasOwnProperty(r);return M.constructor.createProperty(r,L),e?Object.getOwnPropertyDescriptor(M,r):void 0})(C,H,V)}function _5(C){return T({...C,state:!0,attribute:!1})}var W1={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Y=C=>(...H)=>({_$litDirective$:C,values:H}),G=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,V,L){this._$Ct=H,this._$AM=V,this._$Ci=L}_$AS(H,V){return this.update(H,V)}update(H,V){return this.render(...V)}};var{I:l4}=G3,q3=C=>C;var X3=C=>C.strings===void 0,K3=()=>document.createComment(""),z1=(C,H,V)=>{let L=C._$AA.parentNode,M=H===void 0?C._$AB:H._$AA;if(V===void 0){let r=L.insertBefore(K3(),M),e=L.insertBefore(K3(),M);V=new l4(r,e,C,C.options)}else{let r=V._$AB.nextSibling,e=V._$AM,t=e!==C;if(t){let i;V._$AQ?.(C),V._$AM=C,V._$AP!==void 0&&(i=C._$AU)!==e._$AU&&V._$AP(i)}if(r!==M||t){let i=V._$AA;for(;i!==r;){let o=q3(i).nextSibling;q3(L).insertBefore(i,M),i=o}}}return V},s1=(C,H,V=C)=>(C._$AI(H,V),C),v4={},R2=(C,H=v4)=>C._$AH=H,Y3=C=>C._$AH,E2=C=>{C._$AR(),C._$AA.remove()};var j3=(C,H,V)=>{let L=new Map;for(let M=H;M<=V;M++)L.set(C[M],M);return L},n1=Y(class extends G{constructor(C){if(super(C),C.type!==W1.CHILD)throw Error("repeat() can only be used in text expressions")}dt(C,H,V){let L;V===void 0?V=H:H!==void 0&&(L=H);let M=[],r=[],e=0;for(let t of C)M[e]=L?L(t,e):e,r[e]=V(t,e),e++;return{values:r,keys:M}}render(C,H,V){return this.dt(C,H,V).values}update(C,[H,V,L]){let M=Y3(C),{values:r,keys:e}=this.dt(H,V,L);if(!Array.isArray(M))return this.ut=e,r;let t=this.ut??=[],i=[],o,a,A=0,p=M.length-1,d=0,l=r.length-1;for(;A<=p&&d<=l;)if(M[A]===null)A++;else if(M[p]===null)p--;else if(t[A]===e[d])i[d]=s1(M[A],r[d]),A++,d++;else if(t[p]===e[l])i[l]=s1(M[p],r[l]),p--,l--;else if(t[A]===e[l])i[l]=s1(M[A],r[l]),z1(C,i[l+1],M[A]),A++,l--;else if(t[p]===e[d])i[d]=s1(M[p],r[d]),z1(C,M[A],M[p]),p--,d++;else if(o===void 0&&(o=j3(e,d,l),a=j3(t,A,p)),o.has(t[A]))if(o.has(t[p])){let S=a.get(e[d]),h=S!==void 0?M[S]:null;if(h===null){let v=z1(C,M[A]);s1(v,r[d]),i[d]=v}else i[d]=s1(h,r[d]),z1(C,M[A],h),M[S]=null;d++}else E2(M[p]),p--;else E2(M[A]),A++;for(;d<=l;){let S=z1(C,i[l+1]);s1(S,r[d]),i[d++]=S}for(;A<=p;){let S=M[A++];S!==null&&E2(S)}return this.ut=e,R2(C,i),N}});var J3=["#1976d2","#d84315","#00897b","#8e44ad","#c2185b","#558b2f","#a86800","#455a9e"];function _2(C){let H=C.map(({id:V})=>V).sort();return new Map(H.map((V,L)=>[V,J3[L%J3.length]??""]))}function x4(C){let[H,...V]=C.match(/(?<=^|[\s_-])[\p{L}\p{N}]/gu)??[];return`${H??"?"}${V.at(-1)??""}`.toUpperCase()}var D2=({name:C,picture:H})=>c`<span class="avatar" aria-hidden="true"
    >${H?c`<img alt="" draggable="false" src=${H} />`:x4(C)}</span
  >`,$2=z`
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
`;function U1(C){return H=>{customElements.get(C)||customElements.define(C,H)}}function u1(C,H,V){C.dispatchEvent(new CustomEvent(H,{detail:V,bubbles:!0,composed:!0}))}function C0(C){let{message:H,body:V}=C??{};return H??V?.message??"Home Assistant didn't answer. Check the connection."}var Z1=class extends U{constructor(){super(...arguments);this.floors=[];this.counts={};this.scrolledTo=null}render(){return this.floors.length<2?s:c`<div role="group" aria-label="Floor">
      ${this.floors.map(({id:V,name:L})=>c`<button
            aria-pressed=${V===this.value}
            @click=${()=>{u1(this,"floor-change",{id:V})}}
          >
            ${L}${this.counts[V]?c`<span>${this.counts[V]}</span>`:s}
          </button>`)}
    </div>`}updated(){let V=this.renderRoot.querySelector("[aria-pressed=true]");if(V===this.scrolledTo)return;this.scrolledTo=V;let L=V?.parentElement;L?.scrollTo((V?.offsetLeft??0)-L.offsetLeft-L.clientWidth/3,0)}};Z1.styles=z`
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
  `,P([T({attribute:!1})],Z1.prototype,"floors",2),P([T({attribute:!1})],Z1.prototype,"value",2),P([T({attribute:!1})],Z1.prototype,"counts",2),Z1=P([U1("roomprint-floor-tabs")],Z1);var H0="M4.93,4.93C3.12,6.74 2,9.24 2,12C2,14.76 3.12,17.26 4.93,19.07L6.34,17.66C4.89,16.22 4,14.22 4,12C4,9.79 4.89,7.78 6.34,6.34L4.93,4.93M19.07,4.93L17.66,6.34C19.11,7.78 20,9.79 20,12C20,14.22 19.11,16.22 17.66,17.66L19.07,19.07C20.88,17.26 22,14.76 22,12C22,9.24 20.88,6.74 19.07,4.93M7.76,7.76C6.67,8.85 6,10.35 6,12C6,13.65 6.67,15.15 7.76,16.24L9.17,14.83C8.45,14.11 8,13.11 8,12C8,10.89 8.45,9.89 9.17,9.17L7.76,7.76M16.24,7.76L14.83,9.17C15.55,9.89 16,10.89 16,12C16,13.11 15.55,14.11 14.83,14.83L16.24,16.24C17.33,15.15 18,13.65 18,12C18,10.35 17.33,8.85 16.24,7.76M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10Z";var V0="M20.84 22.73L12.1 14C12.06 14 12.03 14 12 14C10.9 14 10 13.11 10 12C10 11.97 10 11.94 10 11.9L8.4 10.29C8.15 10.81 8 11.38 8 12C8 13.11 8.45 14.11 9.17 14.83L7.76 16.24C6.67 15.15 6 13.65 6 12C6 10.83 6.34 9.74 6.93 8.82L5.5 7.37C4.55 8.67 4 10.27 4 12C4 14.22 4.89 16.22 6.34 17.66L4.93 19.07C3.12 17.26 2 14.76 2 12C2 9.72 2.77 7.63 4.06 5.95L1.11 3L2.39 1.73L22.11 21.46L20.84 22.73M15.93 12.73L17.53 14.33C17.83 13.61 18 12.83 18 12C18 10.35 17.33 8.85 16.24 7.76L14.83 9.17C15.55 9.89 16 10.89 16 12C16 12.25 15.97 12.5 15.93 12.73M19.03 15.83L20.5 17.28C21.44 15.75 22 13.94 22 12C22 9.24 20.88 6.74 19.07 4.93L17.66 6.34C19.11 7.78 20 9.79 20 12C20 13.39 19.65 14.7 19.03 15.83Z";var L0="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z";var M0="M17 4H20C21.1 4 22 4.9 22 6V8H20V6H17V4M4 8V6H7V4H4C2.9 4 2 4.9 2 6V8H4M20 16V18H17V20H20C21.1 20 22 19.1 22 18V16H20M7 18H4V16H2V18C2 19.1 2.9 20 4 20H7V18M16 10V14H8V10H16M18 8H6V16H18V8Z";var r0="M19,13H5V11H19V13Z";var e0="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z";var t0="M15 6H22V9H18V13H14V17H10V21H3V18H7V14H11V10H15V6M4.83 8.34L10.34 2.83L12.17 4.66L6.66 10.17L8.5 12H3V6.5L4.83 8.34Z",i0="M15 6H22V9H18V13H14V17H10V21H3V18H7V14H11V10H15V6M10.17 6.66L4.66 12.17L2.83 10.34L8.34 4.83L6.5 3H12V8.5L10.17 6.66Z";var k1=Y(class extends G{constructor(C){if(super(C),C.type!==W1.ATTRIBUTE||C.name!=="class"||C.strings?.length>2)throw Error("`classMap()` can only be used in the `class` attribute and must be the only part in the attribute.")}render(C){return" "+Object.keys(C).filter(H=>C[H]).join(" ")+" "}update(C,[H]){if(this.st===void 0){this.st=new Set,C.strings!==void 0&&(this.nt=new Set(C.strings.join(" ").split(/\s/).filter(L=>L!=="")));for(let L in H)H[L]&&!this.nt?.has(L)&&this.st.add(L);return this.render(H)}let V=C.element.classList;for(let L of this.st)L in H||(V.remove(L),this.st.delete(L));for(let L in H){let M=!!H[L];M===this.st.has(L)||this.nt?.has(L)||(M?(V.add(L),this.st.add(L)):(V.remove(L),this.st.delete(L)))}return N}});var o0=Y(class extends G{constructor(){super(...arguments),this.key=s}render(C,H){return this.key=C,H}update(C,[H,V]){return H!==this.key&&(R2(C),this.key=H),V}});var i2=(C,H)=>{let V=C._$AN;if(V===void 0)return!1;for(let L of V)L._$AO?.(H,!1),i2(L,H);return!0},N2=C=>{let H,V;do{if((H=C._$AM)===void 0)break;V=H._$AN,V.delete(C),C=H}while(V?.size===0)},a0=C=>{for(let H;H=C._$AM;C=H){let V=H._$AN;if(V===void 0)H._$AN=V=new Set;else if(V.has(C))break;V.add(C),Z4(H)}};function s4(C){this._$AN!==void 0?(N2(this),this._$AM=C,a0(this)):this._$AM=C}function u4(C,H=!1,V=0){let L=this._$AH,M=this._$AN;if(M!==void 0&&M.size!==0)if(H)if(Array.isArray(L))for(let r=V;r<L.length;r++)i2(L[r],!1),N2(L[r]);else L!=null&&(i2(L,!1),N2(L));else i2(this,C)}var Z4=C=>{C.type==W1.CHILD&&(C._$AP??=u4,C._$AQ??=s4)},I2=class extends G{constructor(){super(...arguments),this._$AN=void 0}_$AT(H,V,L){super._$AT(H,V,L),a0(this),this.isConnected=H._$AU}_$AO(H,V=!0){H!==this.isConnected&&(this.isConnected=H,H?this.reconnected?.():this.disconnected?.()),V&&(i2(this,H),N2(this))}setValue(H){if(X3(this._$Ct))this._$Ct._$AI(H,this);else{let V=[...this._$Ct._$AH];V[this._$Ci]=H,this._$Ct._$AI(V,this,0)}}disconnected(){}reconnected(){}};var D5=new WeakMap,A0=Y(class extends I2{render(C){return s}update(C,[H]){let V=H!==this.G;return V&&this.rt(void 0),(V||this.lt!==this.ct)&&(this.G=H,this.ht=C.options?.host,this.rt(this.ct=C.element)),s}rt(C){if(this.G!==void 0)if(this.isConnected||(C=void 0),typeof this.G=="function"){let H=this.ht??globalThis,V=D5.get(H);V===void 0&&(V=new WeakMap,D5.set(H,V)),V.get(this.G)!==void 0&&this.G.call(this.ht,void 0),V.set(this.G,C),C!==void 0&&this.G.call(this.ht,C)}else this.G.value=C}get lt(){return typeof this.G=="function"?D5.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}});function w1(C){return c`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${C} /></svg>`}var o2=class{constructor(H=[],V=(L,M)=>L<M?-1:L>M?1:0){if(this.data=H,this.length=this.data.length,this.compare=V,this.length>0)for(let L=(this.length>>1)-1;L>=0;L--)this._down(L)}push(H){this.data.push(H),this._up(this.length++)}pop(){if(this.length===0)return;let H=this.data[0],V=this.data.pop();return--this.length>0&&(this.data[0]=V,this._down(0)),H}peek(){return this.data[0]}_up(H){let{data:V,compare:L}=this,M=V[H];for(;H>0;){let r=H-1>>1,e=V[r];if(L(M,e)>=0)break;V[H]=e,H=r}V[H]=M}_down(H){let{data:V,compare:L}=this,M=this.length>>1,r=V[H];for(;H<M;){let e=(H<<1)+1,t=e+1;if(t<this.length&&L(V[t],V[e])<0&&(e=t),L(V[e],r)>=0)break;V[H]=V[e],H=e}V[H]=r}};var d0=32;function $5(C,H=1,V=!1){let L=1/0,M=1/0,r=-1/0,e=-1/0;for(let[u,w]of C[0])u<L&&(L=u),w<M&&(M=w),u>r&&(r=u),w>e&&(e=w);let t=r-L,i=e-M,o=Math.max(H,Math.min(t,i));if(o===H){let u=[L,M];return u.distance=0,u}let a=0;for(let u of C)a+=u.length;let A=new Float64Array(a*2),p=[],d=0;for(let u of C){for(let w=0;w<u.length;w++)A[d++]=u[w][0],A[d++]=u[w][1];p.push(d)}let l=S4(A,p),S=new o2([],(u,w)=>w.max-u.max),h=h4(A,p,l),v=new W2(L+t/2,M+i/2,0,A,p,l,-1/0,null);v.d>h.d&&(h=v);let k=2;function b(u,w,$,Q){let t1=h.d-Math.max(0,$*Math.SQRT2-H),H1=new W2(u,w,$,A,p,l,t1,Q);k++,H1.max>h.d+H&&S.push(H1),H1.d>h.d&&(h=H1,V&&console.log(`found best ${Math.round(1e4*H1.d)/1e4} after ${k} probes`))}let O=o/2;for(let u=L;u<r;u+=o)for(let w=M;w<e;w+=o)b(u+O,w+O,O,null);for(;S.length;){let u=S.pop();if(u.max-h.d<=H)break;O=u.h/2,b(u.x-O,u.y-O,O,u),b(u.x+O,u.y-O,O,u),b(u.x-O,u.y+O,O,u),b(u.x+O,u.y+O,O,u)}V&&console.log(`num probes: ${k}
best distance: ${h.d}`);let E=[h.x,h.y];return E.distance=h.d,E}function W2(C,H,V,L,M,r,e,t){this.x=C,this.y=H,this.h=V,this.nsx1=0,this.nsy1=0,this.nsx2=0,this.nsy2=0,this.d=c4(this,L,M,r,e,t),this.max=this.d+V*Math.SQRT2}function c4(C,H,V,L,M,r){let e=C.x,t=C.y,i=!1,o=1/0,a=M>0?M*M:-1;if(r!==null&&(C.nsx1=r.nsx1,C.nsy1=r.nsy1,C.nsx2=r.nsx2,C.nsy2=r.nsy2,o=n0(e,t,r.nsx1,r.nsy1,r.nsx2,r.nsy2),o<=a))return M;let A=d0*2,p=V.length,d=0,l=0;for(let S=0;S<p;S++){let h=V[S],v=H[h-2],k=H[h-1];for(let b=l;b<h;b+=A,d+=4){let O=b+A;O>h&&(O=h);let E=L[d],u=L[d+1],w=L[d+2],$=L[d+3],Q=e<E?E-e:e>w?e-w:0,t1=t<u?u-t:t>$?t-$:0,H1=Q*Q+t1*t1>=o,h2=t<u||t>=$||e>w;if(H1&&h2){v=H[O-2],k=H[O-1];continue}for(let N1=b;N1<O;N1+=2){let n=H[N1],x=H[N1+1];if(!h2&&x>t!=k>t&&e<(v-n)*(t-x)/(k-x)+n&&(i=!i),!H1){let m=n0(e,t,n,x,v,k);if(m<o&&(o=m,C.nsx1=n,C.nsy1=x,C.nsx2=v,C.nsy2=k,o<=a))return M}v=n,k=x}}l=h}return o===0?0:(i?1:-1)*Math.sqrt(o)}function S4(C,H){let V=d0*2,L=0,M=0;for(let t=0;t<H.length;t++)L+=Math.ceil((H[t]-M)/V),M=H[t];let r=new Float64Array(L*4),e=0;M=0;for(let t=0;t<H.length;t++){let i=H[t];for(let o=M;o<i;o+=V,e+=4){let a=o+V<i?o+V:i,A=o===M?i-2:o-2,p=C[A],d=C[A+1],l=p,S=d;for(let h=o;h<a;h+=2){let v=C[h],k=C[h+1];v<p?p=v:v>l&&(l=v),k<d?d=k:k>S&&(S=k)}r[e]=p,r[e+1]=d,r[e+2]=l,r[e+3]=S}M=i}return r}function h4(C,H,V){let L=0,M=0,r=0,e=H[0];for(let i=0,o=e-2;i<e;o=i,i+=2){let a=C[i],A=C[i+1],p=C[o],d=C[o+1],l=a*d-p*A;M+=(a+p)*l,r+=(A+d)*l,L+=l*3}let t=new W2(M/L,r/L,0,C,H,V,-1/0,null);return L===0||t.d<0?new W2(C[0],C[1],0,C,H,V,-1/0,null):t}function n0(C,H,V,L,M,r){let e=M-V,t=r-L;if(e!==0||t!==0){let i=((C-V)*e+(H-L)*t)/(e*e+t*t);i>1?(V=M,L=r):i>0&&(V+=e*i,L+=t*i)}return e=C-V,t=H-L,e*e+t*t}var f4=.35,L1=({x:C,y:H})=>[C,H],b1=(C,H)=>[C[0]+H[0],C[1]+H[1]],N5=(C,H)=>[C[0]-H[0],C[1]-H[1]],z2=(C,H)=>Math.hypot(...N5(C,H)),a2=([C,H],V)=>[C[0]+(H[0]-C[0])*V,C[1]+(H[1]-C[1])*V];function O4([C,H],V){let L=V*Math.PI/180;return[C*Math.cos(L)-H*Math.sin(L),C*Math.sin(L)+H*Math.cos(L)]}function I5([C,H],V){let[L,M]=N5(H,C),[r,e]=N5(V,C);return Math.min(1,Math.max(0,(r*L+e*M)/(L*L+M*M||1)))}var g4=(C,H)=>a2(C,I5(C,H)),y4=(C,H)=>z2(H,g4(C,H)),W5=C=>C.map((H,V)=>[H,C[(V+1)%C.length]??H]);function k4(C,[H,V]){return W5(C).filter(([[M,r],[e,t]])=>r>V!=t>V&&H<M+(V-r)*(e-M)/(t-r)).length%2===1}var p0=(C,H)=>C.rooms.find(V=>V.area_id&&k4(V.polygon,H));function z5(C){if(C.length)return C.reduce(([H,V,L,M],[r,e])=>[Math.min(H,r),Math.min(V,e),Math.max(L,r),Math.max(M,e)],[1/0,1/0,-1/0,-1/0])}var w4=([C,H,V,L])=>[[C,H],[V,H],[V,L],[C,L]];function b4(C){let[H,V]=[C.width_m/2,C.height_m/2];return w4([-H,-V,H,V]).map(L=>b1(L1(C),O4(L,C.rotation_deg)))}var m0=C=>z5([...C.rooms.flatMap(H=>H.polygon),...Object.values(C.nodes).map(L1),...C.image?b4(C.image):[]]);function l0(C){let H=new WeakMap;return V=>(H.has(V)||H.set(V,C(V)),H.get(V))}var U2=l0(C=>{let[H=0,V=0]=$5([C],.05),L=W5(C).filter(([e,t])=>e[1]>V!=t[1]>V).map(([e,t])=>a2([e,t],(V-e[1])/(t[1]-e[1]))[0]),M=Math.max(...L.filter(e=>e<=H)),r=Math.min(...L.filter(e=>e>H));return Number.isFinite(r-M)?{point:[(M+r)/2,V],width_m:r-M}:{point:[H,V],width_m:0}}),v0=l0(C=>C.rooms.flatMap(H=>W5(H.polygon)).flatMap(H=>P4(H,C.doors)));function P4(C,H){let V=H.filter(({from:r,to:e})=>y4(C,a2([r,e],.5))<f4).map(({from:r,to:e})=>[I5(C,r),I5(C,e)].sort((t,i)=>t-i)).sort(([r=0],[e=0])=>r-e),L=[],M=0;for(let[r=0,e=0]of[...V,[1,1]])r>M&&L.push([a2(C,M),a2(C,r)]),M=Math.max(M,e);return L}var G2=1.4,B4=.1,T4=1,F4={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,1],ArrowDown:[0,-1]};function x0({key:C,shiftKey:H}){let V=H?T4:B4,L=F4[C];return L&&[L[0]*V,L[1]*V]}function s0(C,H){let V=x0(H);if(H.ctrlKey||H.metaKey)return!1;if(V)C.panBy([V[0]*5,V[1]*5]);else if(H.key==="+"||H.key==="=")C.zoomBy(G2);else if(H.key==="-")C.zoomBy(1/G2);else return!1;return!0}var Q2=class{constructor(H,V){this.view=H;this.tap=V}press(H){let V=x0(H),L=H.key==="Enter"||H.key===" ";return!V&&!L?!1:(this.at&&L&&this.tap(this.at),this.at=b1(this.at??this.view.centre,V??[0,0]),this.view.reveal(this.at),!0)}render(){return this.at?c`<div class="at crosshair" style=${this.view.place(this.at)}></div>`:s}};function u0(C,H){let V=(L,M,r)=>c`<button aria-label=${L} title=${L} @click=${r}>${w1(M)}</button>`;return c`<div class="zoom">
    ${V("Zoom in",e0,()=>{C.zoomBy(G2)})}
    ${V("Zoom out",r0,()=>{C.zoomBy(1/G2)})}
    ${V("Show the whole floor",M0,H)}
  </div>`}var R4={},Z0=Y(class extends G{constructor(){super(...arguments),this.ot=R4}render(C,H){return H()}update(C,[H,V]){if(Array.isArray(H)){if(Array.isArray(this.ot)&&this.ot.length===H.length&&H.every((L,M)=>L===this.ot[M]))return N}else if(this.ot===H)return N;return this.ot=Array.isArray(H)?Array.from(H):H,this.render(H,V)}});var U5=["#440154","#3b528b","#21918c","#5ec962","#fde725"],q2=64;function E4(){let C=document.createElement("canvas").getContext("2d");if(!C)return new Uint8ClampedArray;let H=C.createLinearGradient(0,0,q2,0);return U5.forEach((V,L)=>{H.addColorStop(L/(U5.length-1),V)}),C.fillStyle=H,C.fillRect(0,0,q2,1),C.getImageData(0,0,q2,1).data}function c0(C,H){let V=C&&z5(C.cells.map(([b,O])=>[b,O])),L=document.createElement("canvas"),M=L.getContext("2d");if(!V||!M)return s;let{cells:r,cell_m:e,min:t,max:i}=C,o=b=>Math.round(b/e)+1,[a,A,p,d]=V,l=L.width=o(p-a)+2,S=L.height=o(d-A)+2,h=M.createImageData(l,S),v=E4(),k=H?[-l-1,-l+1,l-1,l+1,-l,l,-1,1]:[];for(let b of[...k,0])for(let[O,E,u]of r){let w=Math.min(1,Math.max(0,(u-t)/(i-t||1))),$=4*Math.round(w*(q2-1)),Q=o(E-A)*l+o(O-a)+b;h.data.set(v.subarray($,$+4),4*Q)}return M.putImageData(h,0,0),X`<image class="heat" href=${L.toDataURL()} preserveAspectRatio="none"
    clip-path=${H?`url(#${H})`:s}
    x=${a-1.5*e} y=${A-1.5*e}
    width=${l*e} height=${S*e} />`}function S0({min:C,max:H,unit:V=""}){let L=M=>`${M.toLocaleString(void 0,{maximumFractionDigits:1})} ${V}`;return c`<div class="legend">
    ${L(C)}<i style="background:linear-gradient(90deg,${U5.join()})"></i>${L(H)}
  </div>`}var _4=3e3,G1=class{constructor(H,V,L){this.host=H;this.message=V;this.onEvent=L;this.open=()=>{let{connection:H,key:V}=this;if(!H?.connected||!V||this.pending)return;let L=r=>{this.pending===M&&(this.error=void 0,this.value={...this.value,...r},this.onEvent?.(this.value),this.host.requestUpdate())},M=H.subscribeMessage(L,JSON.parse(V),{resubscribe:!1}).catch(r=>{this.pending===M&&this.fail(r)});this.pending=M};this.drop=()=>{clearTimeout(this.timer),this.pending=void 0};H.addController(this)}hostConnected(){this.host.requestUpdate()}hostUpdate(){let H=this.host.isConnected?this.message():void 0,V=H&&this.host.hass?.connection,L=H&&JSON.stringify(H);if(L!==this.key)this.value=this.error=void 0;else if(V===this.connection)return;this.close(),this.key=L,this.connection=V,V?.addEventListener("disconnected",this.drop),V?.addEventListener("ready",this.open),this.open()}hostDisconnected(){this.close()}fail(H){this.drop(),this.error=H.code==="unknown_command"?"Roomprint isn't running.":C0(H),this.timer=setTimeout(this.open,_4),this.host.requestUpdate()}close(){this.connection?.removeEventListener("disconnected",this.drop),this.connection?.removeEventListener("ready",this.open),this.pending?.then(H=>H?.()).catch(()=>{}),this.drop(),this.connection=void 0}};var D4={elevation_m:null,offset:[0,0],image:null,rooms:[],doors:[],nodes:{},spots:[],sockets:[]},K2=class{constructor(H){let V={type:"roomprint/plan/subscribe"};this.subscription=new G1(H,()=>V)}get state(){return this.subscription.value}get value(){return this.state?.plan}},G5=(C,H)=>C?.floors[H]??D4;function Q5(C,H){let V=G5(C,H);return V.image||V.rooms.length?m0(V):(C?.floors[H]&&C.bounds)??void 0}var q5=(C,H)=>Q5(C,H)!==void 0;function Q1(C,H,V){return Object.entries(H?.floors??{}).find(([,M])=>M.rooms.some(r=>r.area_id===V))?.[0]??C.areas[V]?.floor_id??""}function X2(C,H,V){return V.area_id?Q1(C,H,V.area_id):V.floor_id??(typeof V.x=="number"?"":void 0)}function K5(C,H){let V=Object.values(C.floors).sort((M,r)=>(M.level??0)-(r.level??0)).map(({floor_id:M,name:r})=>({id:M,name:r})),L=Object.keys(C.areas).some(M=>Q1(C,H,M)==="");return V.length?L||q5(H,"")?[...V,{id:"",name:"No floor"}]:V:[{id:"",name:"Home"}]}var Y2=(C,H)=>C.floors[H]?.name??"No floor";var $4=30,N4=20,P1=C=>C.length?`M${C.join("L")}`:"",h0=C=>C.map(P1).join("");function f0(C,H){let V=C.rooms.map(M=>`${P1(M.polygon)}Z`),L=V.length?"rooms":void 0;return X`
    <clipPath id="rooms">${H&&V.map(M=>X`<path d=${M} />`)}</clipPath>
    ${Z0([H?.cells,H?.min,H?.max,L],()=>c0(H,L))}
    ${C.spots.map(({x:M,y:r,radius_m:e})=>X`<circle class="spot" cx=${M} cy=${r} r=${e} />`)}
    <path class="doors" d=${h0(C.doors.map(({from:M,to:r})=>[M,r]))} />
    <path class="walls" d=${h0(v0(C))} />`}function O0(C,H,V,L){let{point:M,width_m:r}=U2(H.polygon),e=r*C.scale-6;return e<$4?s:c`<div class="at room-label" style="${C.place(M)};width:${e}px">
    ${V}${L?c`<b>${L}</b>`:s}
  </div>`}var g0=(C,H)=>H.spots.filter(V=>V.radius_m*C.scale>=N4).map(V=>c`<div class="at spot-label" style=${C.place(L1(V))}>${V.name}</div>`),y0=(C,H)=>(C?.stairs??[]).flatMap(({from:V,to:L},M)=>[{index:M,end:"from",here:V,there:L},{index:M,end:"to",here:L,there:V}]).filter(({here:V})=>V.floor_id===H),k0=(C,{there:H})=>`Stairs to ${Y2(C,H.floor_id)}`;function w0(C,{here:H,there:V}){let L=({floor_id:M})=>C.floors[M]?.level??0;return w1(L(V)<L(H)?t0:i0)}var b0=C=>c`${w1(C.online?H0:V0)}${C.label?c`<span class="caption">${C.label}</span>`:s}`;var A2=32,j2=new Map;async function I4(C,H){let V=await C.fetchWithAuth(`/api/roomprint/plan/image/${H}`);if(!V.ok)throw new Error(V.statusText);let L=H.endsWith(".svg")?await W4(await V.blob()):URL.createObjectURL(await V.blob()),M=new Image;return M.src=L,await M.decode(),{url:L,paper:z4(M)}}function W4(C){return new Promise(H=>{let V=new FileReader;V.onloadend=()=>{H(V.result)},V.readAsDataURL(C)})}function z4(C){let H=document.createElement("canvas").getContext("2d");if(!H)return!1;H.drawImage(C,0,0,A2,A2);let{data:V}=H.getImageData(0,0,A2,A2),[L,M]=[0,0];for(let r=0;r<V.length;r+=4){let[,e=0,,t=0]=V.subarray(r,r+4);L+=t/255,M+=t/255*(e/255)}return L>.5*A2**2?M>.7*L:M<.5*L}var J2=class{constructor(H,V){this.host=H;this.view=V}render(H,V){if(V?.id!==this.id&&this.show(H,V?.id),!V||!this.loaded)return s;let{scale:L}=this.view,M=`width:${V.width_m*L}px;height:${V.height_m*L}px`,r=`rotate:${-V.rotation_deg}deg`;return c`<img
      class="picture ${this.loaded.paper&&H.themes.darkMode?"inverted":""}"
      alt=""
      draggable="false"
      src=${this.loaded.url}
      style="${M};${r};${this.view.place(L1(V))}"
    />`}async show(H,V){if(this.id=V,this.loaded=void 0,!!V){j2.has(V)||j2.set(V,I4(H,V));try{let L=await j2.get(V);this.id===V&&(this.loaded=L),this.host.requestUpdate()}catch{j2.delete(V)}}}};var U4=26,P0=12e3,G4=.25,Q4=4,B0=({x:C,y:H})=>typeof C=="number"&&typeof H=="number"?[C,H]:void 0;function T0(C,H,V,L){let M=C.flatMap(r=>{let e=H.rooms.find(({area_id:i})=>i&&i===r.area_id);if(r.area_id&&!e&&H.rooms.length)return[];let t=B0(r)??(e&&b1(U2(e.polygon).point,[0,-U4/V]));return t?[{person:r,point:t,shown:t}]:[]});for(let r=0;r<4;r++)q4(M,L/V);return M}function q4(C,H){C.forEach((V,L)=>{for(let M of C.slice(L+1)){let r=z2(V.shown,M.shown);if(r>=H)continue;let e=r?Math.atan2(M.shown[1]-V.shown[1],M.shown[0]-V.shown[0]):L,[t,i]=[Math.cos(e),Math.sin(e)],o=(H-r)/2;V.shown=b1(V.shown,[-t*o,-i*o]),M.shown=b1(M.shown,[t*o,i*o])}})}var C5=class{constructor(){this.steps=new Map}clear(){this.steps.clear()}record(H,V){let L=this.steps;this.steps=new Map;for(let M of H){let r=B0(M);if(!r)continue;let e=(L.get(M.id)??[]).filter(o=>V-o.time<P0),t=e.at(-1),i=t?z2(t.point,r):1/0;i>Q4&&(e.length=0),i>G4&&e.push({point:r,time:V}),this.steps.set(M.id,e)}}render(H,V){return[...this.steps].map(([L,M])=>X`<g class="trail" stroke=${H.get(L)??""}>${M.slice(1).map(({point:r,time:e},t)=>X`<path d=${P1([M[t]?.point??r,r])}
              stroke-opacity=${(.7*Math.max(0,1-(V-e)/P0)).toFixed(2)} />`)}</g>`)}};var F0=z`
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
  .stage > svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .stage > svg * {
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
    outline: none;
    transition: fill 0.6s;
  }
  .room.occupied {
    fill: var(--room-occupied);
  }
  .room.tinted {
    fill: color-mix(in srgb, var(--tint) 30%, var(--paper));
  }
  .room.selected,
  .room:focus-visible {
    fill: color-mix(in srgb, var(--tint, var(--primary-color)) 42%, var(--paper));
  }
  .pictured {
    --room: transparent;
    --room-occupied: color-mix(in srgb, var(--primary-color) 18%, transparent);
  }
  .pictured .room:is(.tinted, .selected, :focus-visible) {
    fill-opacity: 0.6;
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
  .room-label b {
    display: block;
    color: var(--ink);
    font-weight: 700;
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
    color: var(--secondary-text-color);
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
`,R0=z`
  .zoomable {
    touch-action: none;
    cursor: grab;
  }
  .picking {
    cursor: crosshair;
  }
  .room[role="button"] {
    cursor: pointer;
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
  .stage.jumping :is(.person, .halo) {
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
    stroke-width: 4px;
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
`;function K4(C,{styles:H,selected:V,person:L,pick:M}){let{area_id:r,name:e,people:t}=C,{color:i,label:o}=H[r??""]??{},a=c`<ha-icon .icon=${C.icon??"mdi:texture-box"}></ha-icon>
    <span>${e}${o?c`<b>${o}</b>`:s}</span>`,A={occupied:t.length,tinted:!!i,selected:V===r};return c`<div class="tile ${k1(A)}" style=${i?`--tint:${i}`:s}>
    ${M&&r?c`<button
            class="tile-name"
            @click=${()=>{M(r)}}
          >
            ${a}
          </button>`:c`<div class="tile-name">${a}</div>`}
    <div class="tile-people">${n1(t,({id:p})=>p,L)}</div>
  </div>`}var E0=(C,H)=>c`<div class="tiles">
    ${n1(C,V=>V.area_id,V=>K4(V,H))}
  </div>`,_0=z`
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(132px, 1fr));
    gap: 8px;
    padding: var(--tiles-padding, 12px);
    overflow-y: auto;
  }
  .stage-frame + .tiles {
    flex: none;
    max-height: 35%;
  }
  .tile {
    position: relative;
    padding: 10px 12px;
    border-radius: 12px;
    background: var(--room);
    transition: background 0.6s;
  }
  .tile.occupied {
    background: var(--room-occupied);
  }
  .tile.tinted {
    background: color-mix(in srgb, var(--tint) 24%, var(--paper));
  }
  .tile.selected,
  .tile:has(.tile-name:focus-visible) {
    outline: 2px solid var(--primary-color);
    outline-offset: -2px;
  }
  .tile-name {
    display: flex;
    gap: 8px;
    outline: none;
    font-size: 14px;
    font-weight: 500;
    line-height: 20px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  button.tile-name::after {
    content: "";
    position: absolute;
    inset: 0;
  }
  .tile-name b {
    display: block;
    color: var(--secondary-text-color);
    font-size: 12px;
    font-weight: 400;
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
`;var X5="http://www.w3.org/1999/xhtml",D0={svg:"http://www.w3.org/2000/svg",xhtml:X5,xlink:"http://www.w3.org/1999/xlink",xml:"http://www.w3.org/XML/1998/namespace",xmlns:"http://www.w3.org/2000/xmlns/"};function n2(C){var H=C+="",V=H.indexOf(":");return V>=0&&(H=C.slice(0,V))!=="xmlns"&&(C=C.slice(V+1)),D0.hasOwnProperty(H)?{space:D0[H],local:C}:C}function X4(C){return function(){var H=this.ownerDocument,V=this.namespaceURI;return V===X5&&H.documentElement.namespaceURI===X5?H.createElement(C):H.createElementNS(V,C)}}function Y4(C){return function(){return this.ownerDocument.createElementNS(C.space,C.local)}}function $0(C){var H=n2(C);return(H.local?Y4:X4)(H)}function j4(){}function V5(C){return C==null?j4:function(){return this.querySelector(C)}}function J4(C){typeof C!="function"&&(C=V5(C));for(var H=this._groups,V=H.length,L=new Array(V),M=0;M<V;++M)for(var r=H[M],e=r.length,t=L[M]=new Array(e),i,o,a=0;a<e;++a)(i=r[a])&&(o=C.call(i,i.__data__,a,r))&&("__data__"in i&&(o.__data__=i.__data__),t[a]=o);return new W(L,this._parents)}function C9(C){return C==null?[]:Array.isArray(C)?C:Array.from(C)}function H9(){return[]}function j5(C){return C==null?H9:function(){return this.querySelectorAll(C)}}function V9(C){return function(){return C9(C.apply(this,arguments))}}function L9(C){typeof C=="function"?C=V9(C):C=j5(C);for(var H=this._groups,V=H.length,L=[],M=[],r=0;r<V;++r)for(var e=H[r],t=e.length,i,o=0;o<t;++o)(i=e[o])&&(L.push(C.call(i,i.__data__,o,e)),M.push(i));return new W(L,M)}function J5(C){return function(){return this.matches(C)}}function N0(C){return function(H){return H.matches(C)}}var M9=Array.prototype.find;function r9(C){return function(){return M9.call(this.children,C)}}function e9(){return this.firstElementChild}function t9(C){return this.select(C==null?e9:r9(typeof C=="function"?C:N0(C)))}var i9=Array.prototype.filter;function o9(){return Array.from(this.children)}function a9(C){return function(){return i9.call(this.children,C)}}function A9(C){return this.selectAll(C==null?o9:a9(typeof C=="function"?C:N0(C)))}function n9(C){typeof C!="function"&&(C=J5(C));for(var H=this._groups,V=H.length,L=new Array(V),M=0;M<V;++M)for(var r=H[M],e=r.length,t=L[M]=[],i,o=0;o<e;++o)(i=r[o])&&C.call(i,i.__data__,o,r)&&t.push(i);return new W(L,this._parents)}function I0(C){return new Array(C.length)}function d9(){return new W(this._enter||this._groups.map(I0),this._parents)}function H5(C,H){this.ownerDocument=C.ownerDocument,this.namespaceURI=C.namespaceURI,this._next=null,this._parent=C,this.__data__=H}H5.prototype={constructor:H5,appendChild:function(C){return this._parent.insertBefore(C,this._next)},insertBefore:function(C,H){return this._parent.insertBefore(C,H)},querySelector:function(C){return this._parent.querySelector(C)},querySelectorAll:function(C){return this._parent.querySelectorAll(C)}};function p9(C){return function(){return C}}function m9(C,H,V,L,M,r){for(var e=0,t,i=H.length,o=r.length;e<o;++e)(t=H[e])?(t.__data__=r[e],L[e]=t):V[e]=new H5(C,r[e]);for(;e<i;++e)(t=H[e])&&(M[e]=t)}function l9(C,H,V,L,M,r,e){var t,i,o=new Map,a=H.length,A=r.length,p=new Array(a),d;for(t=0;t<a;++t)(i=H[t])&&(p[t]=d=e.call(i,i.__data__,t,H)+"",o.has(d)?M[t]=i:o.set(d,i));for(t=0;t<A;++t)d=e.call(C,r[t],t,r)+"",(i=o.get(d))?(L[t]=i,i.__data__=r[t],o.delete(d)):V[t]=new H5(C,r[t]);for(t=0;t<a;++t)(i=H[t])&&o.get(p[t])===i&&(M[t]=i)}function v9(C){return C.__data__}function x9(C,H){if(!arguments.length)return Array.from(this,v9);var V=H?l9:m9,L=this._parents,M=this._groups;typeof C!="function"&&(C=p9(C));for(var r=M.length,e=new Array(r),t=new Array(r),i=new Array(r),o=0;o<r;++o){var a=L[o],A=M[o],p=A.length,d=s9(C.call(a,a&&a.__data__,o,L)),l=d.length,S=t[o]=new Array(l),h=e[o]=new Array(l),v=i[o]=new Array(p);V(a,A,S,h,v,d,H);for(var k=0,b=0,O,E;k<l;++k)if(O=S[k]){for(k>=b&&(b=k+1);!(E=h[b])&&++b<l;);O._next=E||null}}return e=new W(e,L),e._enter=t,e._exit=i,e}function s9(C){return typeof C=="object"&&"length"in C?C:Array.from(C)}function u9(){return new W(this._exit||this._groups.map(I0),this._parents)}function Z9(C,H,V){var L=this.enter(),M=this,r=this.exit();return typeof C=="function"?(L=C(L),L&&(L=L.selection())):L=L.append(C+""),H!=null&&(M=H(M),M&&(M=M.selection())),V==null?r.remove():V(r),L&&M?L.merge(M).order():M}function c9(C){for(var H=C.selection?C.selection():C,V=this._groups,L=H._groups,M=V.length,r=L.length,e=Math.min(M,r),t=new Array(M),i=0;i<e;++i)for(var o=V[i],a=L[i],A=o.length,p=t[i]=new Array(A),d,l=0;l<A;++l)(d=o[l]||a[l])&&(p[l]=d);for(;i<M;++i)t[i]=V[i];return new W(t,this._parents)}function S9(){for(var C=this._groups,H=-1,V=C.length;++H<V;)for(var L=C[H],M=L.length-1,r=L[M],e;--M>=0;)(e=L[M])&&(r&&e.compareDocumentPosition(r)^4&&r.parentNode.insertBefore(e,r),r=e);return this}function h9(C){C||(C=f9);function H(A,p){return A&&p?C(A.__data__,p.__data__):!A-!p}for(var V=this._groups,L=V.length,M=new Array(L),r=0;r<L;++r){for(var e=V[r],t=e.length,i=M[r]=new Array(t),o,a=0;a<t;++a)(o=e[a])&&(i[a]=o);i.sort(H)}return new W(M,this._parents).order()}function f9(C,H){return C<H?-1:C>H?1:C>=H?0:NaN}function O9(){var C=arguments[0];return arguments[0]=this,C.apply(null,arguments),this}function g9(){return Array.from(this)}function y9(){for(var C=this._groups,H=0,V=C.length;H<V;++H)for(var L=C[H],M=0,r=L.length;M<r;++M){var e=L[M];if(e)return e}return null}function k9(){let C=0;for(let H of this)++C;return C}function w9(){return!this.node()}function b9(C){for(var H=this._groups,V=0,L=H.length;V<L;++V)for(var M=H[V],r=0,e=M.length,t;r<e;++r)(t=M[r])&&C.call(t,t.__data__,r,M);return this}function P9(C){return function(){this.removeAttribute(C)}}function B9(C){return function(){this.removeAttributeNS(C.space,C.local)}}function T9(C,H){return function(){this.setAttribute(C,H)}}function F9(C,H){return function(){this.setAttributeNS(C.space,C.local,H)}}function R9(C,H){return function(){var V=H.apply(this,arguments);V==null?this.removeAttribute(C):this.setAttribute(C,V)}}function E9(C,H){return function(){var V=H.apply(this,arguments);V==null?this.removeAttributeNS(C.space,C.local):this.setAttributeNS(C.space,C.local,V)}}function _9(C,H){var V=n2(C);if(arguments.length<2){var L=this.node();return V.local?L.getAttributeNS(V.space,V.local):L.getAttribute(V)}return this.each((H==null?V.local?B9:P9:typeof H=="function"?V.local?E9:R9:V.local?F9:T9)(V,H))}function W0(C){return C.ownerDocument&&C.ownerDocument.defaultView||C.document&&C||C.defaultView}function D9(C){return function(){this.style.removeProperty(C)}}function $9(C,H,V){return function(){this.style.setProperty(C,H,V)}}function N9(C,H,V){return function(){var L=H.apply(this,arguments);L==null?this.style.removeProperty(C):this.style.setProperty(C,L,V)}}function I9(C,H,V){return arguments.length>1?this.each((H==null?D9:typeof H=="function"?N9:$9)(C,H,V??"")):B1(this.node(),C)}function B1(C,H){return C.style.getPropertyValue(H)||W0(C).getComputedStyle(C,null).getPropertyValue(H)}function W9(C){return function(){delete this[C]}}function z9(C,H){return function(){this[C]=H}}function U9(C,H){return function(){var V=H.apply(this,arguments);V==null?delete this[C]:this[C]=V}}function G9(C,H){return arguments.length>1?this.each((H==null?W9:typeof H=="function"?U9:z9)(C,H)):this.node()[C]}function z0(C){return C.trim().split(/^|\s+/)}function C3(C){return C.classList||new U0(C)}function U0(C){this._node=C,this._names=z0(C.getAttribute("class")||"")}U0.prototype={add:function(C){var H=this._names.indexOf(C);H<0&&(this._names.push(C),this._node.setAttribute("class",this._names.join(" ")))},remove:function(C){var H=this._names.indexOf(C);H>=0&&(this._names.splice(H,1),this._node.setAttribute("class",this._names.join(" ")))},contains:function(C){return this._names.indexOf(C)>=0}};function G0(C,H){for(var V=C3(C),L=-1,M=H.length;++L<M;)V.add(H[L])}function Q0(C,H){for(var V=C3(C),L=-1,M=H.length;++L<M;)V.remove(H[L])}function Q9(C){return function(){G0(this,C)}}function q9(C){return function(){Q0(this,C)}}function K9(C,H){return function(){(H.apply(this,arguments)?G0:Q0)(this,C)}}function X9(C,H){var V=z0(C+"");if(arguments.length<2){for(var L=C3(this.node()),M=-1,r=V.length;++M<r;)if(!L.contains(V[M]))return!1;return!0}return this.each((typeof H=="function"?K9:H?Q9:q9)(V,H))}function Y9(){this.textContent=""}function j9(C){return function(){this.textContent=C}}function J9(C){return function(){var H=C.apply(this,arguments);this.textContent=H??""}}function C6(C){return arguments.length?this.each(C==null?Y9:(typeof C=="function"?J9:j9)(C)):this.node().textContent}function H6(){this.innerHTML=""}function V6(C){return function(){this.innerHTML=C}}function L6(C){return function(){var H=C.apply(this,arguments);this.innerHTML=H??""}}function M6(C){return arguments.length?this.each(C==null?H6:(typeof C=="function"?L6:V6)(C)):this.node().innerHTML}function r6(){this.nextSibling&&this.parentNode.appendChild(this)}function e6(){return this.each(r6)}function t6(){this.previousSibling&&this.parentNode.insertBefore(this,this.parentNode.firstChild)}function i6(){return this.each(t6)}function o6(C){var H=typeof C=="function"?C:$0(C);return this.select(function(){return this.appendChild(H.apply(this,arguments))})}function a6(){return null}function A6(C,H){var V=typeof C=="function"?C:$0(C),L=H==null?a6:typeof H=="function"?H:V5(H);return this.select(function(){return this.insertBefore(V.apply(this,arguments),L.apply(this,arguments)||null)})}function n6(){var C=this.parentNode;C&&C.removeChild(this)}function d6(){return this.each(n6)}function p6(){var C=this.cloneNode(!1),H=this.parentNode;return H?H.insertBefore(C,this.nextSibling):C}function m6(){var C=this.cloneNode(!0),H=this.parentNode;return H?H.insertBefore(C,this.nextSibling):C}function l6(C){return this.select(C?m6:p6)}function v6(C){return arguments.length?this.property("__data__",C):this.node().__data__}function x6(C){return function(H){C.call(this,H,this.__data__)}}function s6(C){return C.trim().split(/^|\s+/).map(function(H){var V="",L=H.indexOf(".");return L>=0&&(V=H.slice(L+1),H=H.slice(0,L)),{type:H,name:V}})}function u6(C){return function(){var H=this.__on;if(H){for(var V=0,L=-1,M=H.length,r;V<M;++V)r=H[V],(!C.type||r.type===C.type)&&r.name===C.name?this.removeEventListener(r.type,r.listener,r.options):H[++L]=r;++L?H.length=L:delete this.__on}}}function Z6(C,H,V){return function(){var L=this.__on,M,r=x6(H);if(L){for(var e=0,t=L.length;e<t;++e)if((M=L[e]).type===C.type&&M.name===C.name){this.removeEventListener(M.type,M.listener,M.options),this.addEventListener(M.type,M.listener=r,M.options=V),M.value=H;return}}this.addEventListener(C.type,r,V),M={type:C.type,name:C.name,value:H,listener:r,options:V},L?L.push(M):this.__on=[M]}}function c6(C,H,V){var L=s6(C+""),M,r=L.length,e;if(arguments.length<2){var t=this.node().__on;if(t){for(var i=0,o=t.length,a;i<o;++i)for(M=0,a=t[i];M<r;++M)if((e=L[M]).type===a.type&&e.name===a.name)return a.value}return}for(t=H?Z6:u6,M=0;M<r;++M)this.each(t(L[M],H,V));return this}function q0(C,H,V){var L=W0(C),M=L.CustomEvent;typeof M=="function"?M=new M(H,V):(M=L.document.createEvent("Event"),V?(M.initEvent(H,V.bubbles,V.cancelable),M.detail=V.detail):M.initEvent(H,!1,!1)),C.dispatchEvent(M)}function S6(C,H){return function(){return q0(this,C,H)}}function h6(C,H){return function(){return q0(this,C,H.apply(this,arguments))}}function f6(C,H){return this.each((typeof H=="function"?h6:S6)(C,H))}function*O6(){for(var C=this._groups,H=0,V=C.length;H<V;++H)for(var L=C[H],M=0,r=L.length,e;M<r;++M)(e=L[M])&&(yield e)}var K0=[null];function W(C,H){this._groups=C,this._parents=H}function T1(){return new W([[document.documentElement]],K0)}function g6(){return this}W.prototype=T1.prototype={constructor:W,select:J4,selectAll:L9,selectChild:t9,selectChildren:A9,filter:n9,data:x9,enter:d9,exit:u9,join:Z9,merge:c9,selection:g6,order:S9,sort:h9,call:O9,nodes:g9,node:y9,size:k9,empty:w9,each:b9,attr:_9,style:I9,property:G9,classed:X9,text:C6,html:M6,raise:e6,lower:i6,append:o6,insert:A6,remove:d6,clone:l6,datum:v6,on:c6,dispatch:f6,[Symbol.iterator]:O6};function j(C){return typeof C=="string"?new W([[document.querySelector(C)]],[document.documentElement]):new W([[C]],K0)}var y6=0;function k6(){return new Y5}function Y5(){this._="@"+(++y6).toString(36)}Y5.prototype=k6.prototype={constructor:Y5,get:function(C){for(var H=this._;!(H in C);)if(!(C=C.parentNode))return;return C[H]},set:function(C,H){return C[this._]=H},remove:function(C){return this._ in C&&delete C[this._]},toString:function(){return this._}};function w6(C){let H;for(;H=C.sourceEvent;)C=H;return C}function d1(C,H){if(C=w6(C),H===void 0&&(H=C.currentTarget),H){var V=H.ownerSVGElement||H;if(V.createSVGPoint){var L=V.createSVGPoint();return L.x=C.clientX,L.y=C.clientY,L=L.matrixTransform(H.getScreenCTM().inverse()),[L.x,L.y]}if(H.getBoundingClientRect){var M=H.getBoundingClientRect();return[C.clientX-M.left-H.clientLeft,C.clientY-M.top-H.clientTop]}}return[C.pageX,C.pageY]}var b6={value:()=>{}};function d2(){for(var C=0,H=arguments.length,V={},L;C<H;++C){if(!(L=arguments[C]+"")||L in V||/[\s.]/.test(L))throw new Error("illegal type: "+L);V[L]=[]}return new L5(V)}function L5(C){this._=C}function P6(C,H){return C.trim().split(/^|\s+/).map(function(V){var L="",M=V.indexOf(".");if(M>=0&&(L=V.slice(M+1),V=V.slice(0,M)),V&&!H.hasOwnProperty(V))throw new Error("unknown type: "+V);return{type:V,name:L}})}L5.prototype=d2.prototype={constructor:L5,on:function(C,H){var V=this._,L=P6(C+"",V),M,r=-1,e=L.length;if(arguments.length<2){for(;++r<e;)if((M=(C=L[r]).type)&&(M=B6(V[M],C.name)))return M;return}if(H!=null&&typeof H!="function")throw new Error("invalid callback: "+H);for(;++r<e;)if(M=(C=L[r]).type)V[M]=X0(V[M],C.name,H);else if(H==null)for(M in V)V[M]=X0(V[M],C.name,null);return this},copy:function(){var C={},H=this._;for(var V in H)C[V]=H[V].slice();return new L5(C)},call:function(C,H){if((M=arguments.length-2)>0)for(var V=new Array(M),L=0,M,r;L<M;++L)V[L]=arguments[L+2];if(!this._.hasOwnProperty(C))throw new Error("unknown type: "+C);for(r=this._[C],L=0,M=r.length;L<M;++L)r[L].value.apply(H,V)},apply:function(C,H,V){if(!this._.hasOwnProperty(C))throw new Error("unknown type: "+C);for(var L=this._[C],M=0,r=L.length;M<r;++M)L[M].value.apply(H,V)}};function B6(C,H){for(var V=0,L=C.length,M;V<L;++V)if((M=C[V]).name===H)return M.value}function X0(C,H,V){for(var L=0,M=C.length;L<M;++L)if(C[L].name===H){C[L]=b6,C=C.slice(0,L).concat(C.slice(L+1));break}return V!=null&&C.push({name:H,value:V}),C}var H3={capture:!0,passive:!1};function V3(C){C.preventDefault(),C.stopImmediatePropagation()}function Y0(C){var H=C.document.documentElement,V=j(C).on("dragstart.drag",V3,H3);"onselectstart"in H?V.on("selectstart.drag",V3,H3):(H.__noselect=H.style.MozUserSelect,H.style.MozUserSelect="none")}function j0(C,H){var V=C.document.documentElement,L=j(C).on("dragstart.drag",null);H&&(L.on("click.drag",V3,H3),setTimeout(function(){L.on("click.drag",null)},0)),"onselectstart"in V?L.on("selectstart.drag",null):(V.style.MozUserSelect=V.__noselect,delete V.__noselect)}function T6(C,{sourceEvent:H,subject:V,target:L,identifier:M,active:r,x:e,y:t,dx:i,dy:o,dispatch:a}){Object.defineProperties(this,{type:{value:C,enumerable:!0,configurable:!0},sourceEvent:{value:H,enumerable:!0,configurable:!0},subject:{value:V,enumerable:!0,configurable:!0},target:{value:L,enumerable:!0,configurable:!0},identifier:{value:M,enumerable:!0,configurable:!0},active:{value:r,enumerable:!0,configurable:!0},x:{value:e,enumerable:!0,configurable:!0},y:{value:t,enumerable:!0,configurable:!0},dx:{value:i,enumerable:!0,configurable:!0},dy:{value:o,enumerable:!0,configurable:!0},_:{value:a}})}T6.prototype.on=function(){var C=this._.on.apply(this._,arguments);return C===this._?this:C};function Y1(C,H,V){C.prototype=H.prototype=V,V.constructor=C}function l2(C,H){var V=Object.create(C.prototype);for(var L in H)V[L]=H[L];return V}function c1(){}var _1=.7,X1=1/_1,q1="\\s*([+-]?\\d+)\\s*",p2="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)\\s*",M1="\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)%\\s*",F6=/^#([0-9a-f]{3,8})$/,R6=new RegExp(`^rgb\\(${q1},${q1},${q1}\\)$`),E6=new RegExp(`^rgb\\(${M1},${M1},${M1}\\)$`),_6=new RegExp(`^rgba\\(${q1},${q1},${q1},${p2}\\)$`),D6=new RegExp(`^rgba\\(${M1},${M1},${M1},${p2}\\)$`),$6=new RegExp(`^hsl\\(${p2},${M1},${M1}\\)$`),N6=new RegExp(`^hsla\\(${p2},${M1},${M1},${p2}\\)$`),J0={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074};Y1(c1,D1,{copy(C){return Object.assign(new this.constructor,this,C)},displayable(){return this.rgb().displayable()},hex:C7,formatHex:C7,formatHex8:I6,formatHsl:W6,formatRgb:H7,toString:H7});function C7(){return this.rgb().formatHex()}function I6(){return this.rgb().formatHex8()}function W6(){return a7(this).formatHsl()}function H7(){return this.rgb().formatRgb()}function D1(C){var H,V;return C=(C+"").trim().toLowerCase(),(H=F6.exec(C))?(V=H[1].length,H=parseInt(H[1],16),V===6?V7(H):V===3?new _(H>>8&15|H>>4&240,H>>4&15|H&240,(H&15)<<4|H&15,1):V===8?M5(H>>24&255,H>>16&255,H>>8&255,(H&255)/255):V===4?M5(H>>12&15|H>>8&240,H>>8&15|H>>4&240,H>>4&15|H&240,((H&15)<<4|H&15)/255):null):(H=R6.exec(C))?new _(H[1],H[2],H[3],1):(H=E6.exec(C))?new _(H[1]*255/100,H[2]*255/100,H[3]*255/100,1):(H=_6.exec(C))?M5(H[1],H[2],H[3],H[4]):(H=D6.exec(C))?M5(H[1]*255/100,H[2]*255/100,H[3]*255/100,H[4]):(H=$6.exec(C))?r7(H[1],H[2]/100,H[3]/100,1):(H=N6.exec(C))?r7(H[1],H[2]/100,H[3]/100,H[4]):J0.hasOwnProperty(C)?V7(J0[C]):C==="transparent"?new _(NaN,NaN,NaN,0):null}function V7(C){return new _(C>>16&255,C>>8&255,C&255,1)}function M5(C,H,V,L){return L<=0&&(C=H=V=NaN),new _(C,H,V,L)}function i3(C){return C instanceof c1||(C=D1(C)),C?(C=C.rgb(),new _(C.r,C.g,C.b,C.opacity)):new _}function v2(C,H,V,L){return arguments.length===1?i3(C):new _(C,H,V,L??1)}function _(C,H,V,L){this.r=+C,this.g=+H,this.b=+V,this.opacity=+L}Y1(_,v2,l2(c1,{brighter(C){return C=C==null?X1:Math.pow(X1,C),new _(this.r*C,this.g*C,this.b*C,this.opacity)},darker(C){return C=C==null?_1:Math.pow(_1,C),new _(this.r*C,this.g*C,this.b*C,this.opacity)},rgb(){return this},clamp(){return new _(R1(this.r),R1(this.g),R1(this.b),e5(this.opacity))},displayable(){return-.5<=this.r&&this.r<255.5&&-.5<=this.g&&this.g<255.5&&-.5<=this.b&&this.b<255.5&&0<=this.opacity&&this.opacity<=1},hex:L7,formatHex:L7,formatHex8:z6,formatRgb:M7,toString:M7}));function L7(){return`#${F1(this.r)}${F1(this.g)}${F1(this.b)}`}function z6(){return`#${F1(this.r)}${F1(this.g)}${F1(this.b)}${F1((isNaN(this.opacity)?1:this.opacity)*255)}`}function M7(){let C=e5(this.opacity);return`${C===1?"rgb(":"rgba("}${R1(this.r)}, ${R1(this.g)}, ${R1(this.b)}${C===1?")":`, ${C})`}`}function e5(C){return isNaN(C)?1:Math.max(0,Math.min(1,C))}function R1(C){return Math.max(0,Math.min(255,Math.round(C)||0))}function F1(C){return C=R1(C),(C<16?"0":"")+C.toString(16)}function r7(C,H,V,L){return L<=0?C=H=V=NaN:V<=0||V>=1?C=H=NaN:H<=0&&(C=NaN),new J(C,H,V,L)}function a7(C){if(C instanceof J)return new J(C.h,C.s,C.l,C.opacity);if(C instanceof c1||(C=D1(C)),!C)return new J;if(C instanceof J)return C;C=C.rgb();var H=C.r/255,V=C.g/255,L=C.b/255,M=Math.min(H,V,L),r=Math.max(H,V,L),e=NaN,t=r-M,i=(r+M)/2;return t?(H===r?e=(V-L)/t+(V<L)*6:V===r?e=(L-H)/t+2:e=(H-V)/t+4,t/=i<.5?r+M:2-r-M,e*=60):t=i>0&&i<1?0:e,new J(e,t,i,C.opacity)}function i5(C,H,V,L){return arguments.length===1?a7(C):new J(C,H,V,L??1)}function J(C,H,V,L){this.h=+C,this.s=+H,this.l=+V,this.opacity=+L}Y1(J,i5,l2(c1,{brighter(C){return C=C==null?X1:Math.pow(X1,C),new J(this.h,this.s,this.l*C,this.opacity)},darker(C){return C=C==null?_1:Math.pow(_1,C),new J(this.h,this.s,this.l*C,this.opacity)},rgb(){var C=this.h%360+(this.h<0)*360,H=isNaN(C)||isNaN(this.s)?0:this.s,V=this.l,L=V+(V<.5?V:1-V)*H,M=2*V-L;return new _(L3(C>=240?C-240:C+120,M,L),L3(C,M,L),L3(C<120?C+240:C-120,M,L),this.opacity)},clamp(){return new J(e7(this.h),r5(this.s),r5(this.l),e5(this.opacity))},displayable(){return(0<=this.s&&this.s<=1||isNaN(this.s))&&0<=this.l&&this.l<=1&&0<=this.opacity&&this.opacity<=1},formatHsl(){let C=e5(this.opacity);return`${C===1?"hsl(":"hsla("}${e7(this.h)}, ${r5(this.s)*100}%, ${r5(this.l)*100}%${C===1?")":`, ${C})`}`}}));function e7(C){return C=(C||0)%360,C<0?C+360:C}function r5(C){return Math.max(0,Math.min(1,C||0))}function L3(C,H,V){return(C<60?H+(V-H)*C/60:C<180?V:C<240?H+(V-H)*(240-C)/60:H)*255}var A7=Math.PI/180,n7=180/Math.PI,t5=18,d7=.96422,p7=1,m7=.82521,l7=4/29,K1=6/29,v7=3*K1*K1,U6=K1*K1*K1;function x7(C){if(C instanceof r1)return new r1(C.l,C.a,C.b,C.opacity);if(C instanceof p1)return u7(C);C instanceof _||(C=i3(C));var H=t3(C.r),V=t3(C.g),L=t3(C.b),M=M3((.2225045*H+.7168786*V+.0606169*L)/p7),r,e;return H===V&&V===L?r=e=M:(r=M3((.4360747*H+.3850649*V+.1430804*L)/d7),e=M3((.0139322*H+.0971045*V+.7141733*L)/m7)),new r1(116*M-16,500*(r-M),200*(M-e),C.opacity)}function s7(C,H,V,L){return arguments.length===1?x7(C):new r1(C,H,V,L??1)}function r1(C,H,V,L){this.l=+C,this.a=+H,this.b=+V,this.opacity=+L}Y1(r1,s7,l2(c1,{brighter(C){return new r1(this.l+t5*(C??1),this.a,this.b,this.opacity)},darker(C){return new r1(this.l-t5*(C??1),this.a,this.b,this.opacity)},rgb(){var C=(this.l+16)/116,H=isNaN(this.a)?C:C+this.a/500,V=isNaN(this.b)?C:C-this.b/200;return H=d7*r3(H),C=p7*r3(C),V=m7*r3(V),new _(e3(3.1338561*H-1.6168667*C-.4906146*V),e3(-.9787684*H+1.9161415*C+.033454*V),e3(.0719453*H-.2289914*C+1.4052427*V),this.opacity)}}));function M3(C){return C>U6?Math.pow(C,1/3):C/v7+l7}function r3(C){return C>K1?C*C*C:v7*(C-l7)}function e3(C){return 255*(C<=.0031308?12.92*C:1.055*Math.pow(C,1/2.4)-.055)}function t3(C){return(C/=255)<=.04045?C/12.92:Math.pow((C+.055)/1.055,2.4)}function G6(C){if(C instanceof p1)return new p1(C.h,C.c,C.l,C.opacity);if(C instanceof r1||(C=x7(C)),C.a===0&&C.b===0)return new p1(NaN,0<C.l&&C.l<100?0:NaN,C.l,C.opacity);var H=Math.atan2(C.b,C.a)*n7;return new p1(H<0?H+360:H,Math.sqrt(C.a*C.a+C.b*C.b),C.l,C.opacity)}function o5(C,H,V,L){return arguments.length===1?G6(C):new p1(C,H,V,L??1)}function p1(C,H,V,L){this.h=+C,this.c=+H,this.l=+V,this.opacity=+L}function u7(C){if(isNaN(C.h))return new r1(C.l,0,0,C.opacity);var H=C.h*A7;return new r1(C.l,Math.cos(H)*C.c,Math.sin(H)*C.c,C.opacity)}Y1(p1,o5,l2(c1,{brighter(C){return new p1(this.h,this.c,this.l+t5*(C??1),this.opacity)},darker(C){return new p1(this.h,this.c,this.l-t5*(C??1),this.opacity)},rgb(){return u7(this).rgb()}}));var Z7=-.14861,o3=1.78277,a3=-.29227,a5=-.90649,m2=1.97294,t7=m2*a5,i7=m2*o3,o7=o3*a3-a5*Z7;function Q6(C){if(C instanceof E1)return new E1(C.h,C.s,C.l,C.opacity);C instanceof _||(C=i3(C));var H=C.r/255,V=C.g/255,L=C.b/255,M=(o7*L+t7*H-i7*V)/(o7+t7-i7),r=L-M,e=(m2*(V-M)-a3*r)/a5,t=Math.sqrt(e*e+r*r)/(m2*M*(1-M)),i=t?Math.atan2(e,r)*n7-120:NaN;return new E1(i<0?i+360:i,t,M,C.opacity)}function A5(C,H,V,L){return arguments.length===1?Q6(C):new E1(C,H,V,L??1)}function E1(C,H,V,L){this.h=+C,this.s=+H,this.l=+V,this.opacity=+L}Y1(E1,A5,l2(c1,{brighter(C){return C=C==null?X1:Math.pow(X1,C),new E1(this.h,this.s,this.l*C,this.opacity)},darker(C){return C=C==null?_1:Math.pow(_1,C),new E1(this.h,this.s,this.l*C,this.opacity)},rgb(){var C=isNaN(this.h)?0:(this.h+120)*A7,H=+this.l,V=isNaN(this.s)?0:this.s*H*(1-H),L=Math.cos(C),M=Math.sin(C);return new _(255*(H+V*(Z7*L+o3*M)),255*(H+V*(a3*L+a5*M)),255*(H+V*(m2*L)),this.opacity)}}));function h7(C,H,V,L,M){var r=C*C,e=r*C;return((1-3*C+3*r-e)*H+(4-6*r+3*e)*V+(1+3*C+3*r-3*e)*L+e*M)/6}function q6(C){var H=C.length-1;return function(V){var L=V<=0?V=0:V>=1?(V=1,H-1):Math.floor(V*H),M=C[L],r=C[L+1],e=L>0?C[L-1]:2*M-r,t=L<H-1?C[L+2]:2*r-M;return h7((V-L/H)*H,e,M,r,t)}}function K6(C){var H=C.length;return function(V){var L=Math.floor(((V%=1)<0?++V:V)*H),M=C[(L+H-1)%H],r=C[L%H],e=C[(L+1)%H],t=C[(L+2)%H];return h7((V-L/H)*H,M,r,e,t)}}var p3=C=>()=>C;function f7(C,H){return function(V){return C+V*H}}function X6(C,H,V){return C=Math.pow(C,V),H=Math.pow(H,V)-C,V=1/V,function(L){return Math.pow(C+L*H,V)}}function m3(C,H){var V=H-C;return V?f7(C,V>180||V<-180?V-360*Math.round(V/360):V):p3(isNaN(C)?H:C)}function Y6(C){return(C=+C)==1?I:function(H,V){return V-H?X6(H,V,C):p3(isNaN(H)?V:H)}}function I(C,H){var V=H-C;return V?f7(C,V):p3(isNaN(C)?H:C)}var l3=(function C(H){var V=Y6(H);function L(M,r){var e=V((M=v2(M)).r,(r=v2(r)).r),t=V(M.g,r.g),i=V(M.b,r.b),o=I(M.opacity,r.opacity);return function(a){return M.r=e(a),M.g=t(a),M.b=i(a),M.opacity=o(a),M+""}}return L.gamma=C,L})(1);function O7(C){return function(H){var V=H.length,L=new Array(V),M=new Array(V),r=new Array(V),e,t;for(e=0;e<V;++e)t=v2(H[e]),L[e]=t.r||0,M[e]=t.g||0,r[e]=t.b||0;return L=C(L),M=C(M),r=C(r),t.opacity=1,function(i){return t.r=L(i),t.g=M(i),t.b=r(i),t+""}}}var pL=O7(q6),mL=O7(K6);function m1(C,H){return C=+C,H=+H,function(V){return C*(1-V)+H*V}}var n3=/[-+]?(?:\d+\.?\d*|\.?\d+)(?:[eE][-+]?\d+)?/g,A3=new RegExp(n3.source,"g");function j6(C){return function(){return C}}function J6(C){return function(H){return C(H)+""}}function g7(C,H){var V=n3.lastIndex=A3.lastIndex=0,L,M,r,e=-1,t=[],i=[];for(C=C+"",H=H+"";(L=n3.exec(C))&&(M=A3.exec(H));)(r=M.index)>V&&(r=H.slice(V,r),t[e]?t[e]+=r:t[++e]=r),(L=L[0])===(M=M[0])?t[e]?t[e]+=M:t[++e]=M:(t[++e]=null,i.push({i:e,x:m1(L,M)})),V=A3.lastIndex;return V<H.length&&(r=H.slice(V),t[e]?t[e]+=r:t[++e]=r),t.length<2?i[0]?J6(i[0].x):j6(H):(H=i.length,function(o){for(var a=0,A;a<H;++a)t[(A=i[a]).i]=A.x(o);return t.join("")})}var c7=180/Math.PI,d3={translateX:0,translateY:0,rotate:0,skewX:0,scaleX:1,scaleY:1};function y7(C,H,V,L,M,r){var e,t,i;return(e=Math.sqrt(C*C+H*H))&&(C/=e,H/=e),(i=C*V+H*L)&&(V-=C*i,L-=H*i),(t=Math.sqrt(V*V+L*L))&&(V/=t,L/=t,i/=t),C*L<H*V&&(C=-C,H=-H,i=-i,e=-e),{translateX:M,translateY:r,rotate:Math.atan2(H,C)*c7,skewX:Math.atan(i)*c7,scaleX:e,scaleY:t}}var n5;function C8(C){let H=new(typeof DOMMatrix=="function"?DOMMatrix:WebKitCSSMatrix)(C+"");return H.isIdentity?d3:y7(H.a,H.b,H.c,H.d,H.e,H.f)}function H8(C){return C==null||(n5||(n5=document.createElementNS("http://www.w3.org/2000/svg","g")),n5.setAttribute("transform",C),!(C=n5.transform.baseVal.consolidate()))?d3:(C=C.matrix,y7(C.a,C.b,C.c,C.d,C.e,C.f))}function k7(C,H,V,L){function M(o){return o.length?o.pop()+" ":""}function r(o,a,A,p,d,l){if(o!==A||a!==p){var S=d.push("translate(",null,H,null,V);l.push({i:S-4,x:m1(o,A)},{i:S-2,x:m1(a,p)})}else(A||p)&&d.push("translate("+A+H+p+V)}function e(o,a,A,p){o!==a?(o-a>180?a+=360:a-o>180&&(o+=360),p.push({i:A.push(M(A)+"rotate(",null,L)-2,x:m1(o,a)})):a&&A.push(M(A)+"rotate("+a+L)}function t(o,a,A,p){o!==a?p.push({i:A.push(M(A)+"skewX(",null,L)-2,x:m1(o,a)}):a&&A.push(M(A)+"skewX("+a+L)}function i(o,a,A,p,d,l){if(o!==A||a!==p){var S=d.push(M(d)+"scale(",null,",",null,")");l.push({i:S-4,x:m1(o,A)},{i:S-2,x:m1(a,p)})}else(A!==1||p!==1)&&d.push(M(d)+"scale("+A+","+p+")")}return function(o,a){var A=[],p=[];return o=C(o),a=C(a),r(o.translateX,o.translateY,a.translateX,a.translateY,A,p),e(o.rotate,a.rotate,A,p),t(o.skewX,a.skewX,A,p),i(o.scaleX,o.scaleY,a.scaleX,a.scaleY,A,p),o=a=null,function(d){for(var l=-1,S=p.length,h;++l<S;)A[(h=p[l]).i]=h.x(d);return A.join("")}}}var w7=k7(C8,"px, ","px)","deg)"),b7=k7(H8,", ",")",")"),V8=1e-12;function S7(C){return((C=Math.exp(C))+1/C)/2}function L8(C){return((C=Math.exp(C))-1/C)/2}function M8(C){return((C=Math.exp(2*C))-1)/(C+1)}var P7=(function C(H,V,L){function M(r,e){var t=r[0],i=r[1],o=r[2],a=e[0],A=e[1],p=e[2],d=a-t,l=A-i,S=d*d+l*l,h,v;if(S<V8)v=Math.log(p/o)/H,h=function(w){return[t+w*d,i+w*l,o*Math.exp(H*w*v)]};else{var k=Math.sqrt(S),b=(p*p-o*o+L*S)/(2*o*V*k),O=(p*p-o*o-L*S)/(2*p*V*k),E=Math.log(Math.sqrt(b*b+1)-b),u=Math.log(Math.sqrt(O*O+1)-O);v=(u-E)/H,h=function(w){var $=w*v,Q=S7(E),t1=o/(V*k)*(Q*M8(H*$+E)-L8(E));return[t+t1*d,i+t1*l,o*Q/S7(H*$+E)]}}return h.duration=Math.abs(v)*1e3*H/Math.SQRT2,h}return M.rho=function(r){var e=Math.max(.001,+r),t=e*e,i=t*t;return C(e,t,i)},M})(Math.SQRT2,2,4);function B7(C){return function(H,V){var L=C((H=i5(H)).h,(V=i5(V)).h),M=I(H.s,V.s),r=I(H.l,V.l),e=I(H.opacity,V.opacity);return function(t){return H.h=L(t),H.s=M(t),H.l=r(t),H.opacity=e(t),H+""}}}var lL=B7(m3),vL=B7(I);function T7(C){return function(H,V){var L=C((H=o5(H)).h,(V=o5(V)).h),M=I(H.c,V.c),r=I(H.l,V.l),e=I(H.opacity,V.opacity);return function(t){return H.h=L(t),H.c=M(t),H.l=r(t),H.opacity=e(t),H+""}}}var xL=T7(m3),sL=T7(I);function F7(C){return(function H(V){V=+V;function L(M,r){var e=C((M=A5(M)).h,(r=A5(r)).h),t=I(M.s,r.s),i=I(M.l,r.l),o=I(M.opacity,r.opacity);return function(a){return M.h=e(a),M.s=t(a),M.l=i(Math.pow(a,V)),M.opacity=o(a),M+""}}return L.gamma=H,L})(1)}var uL=F7(m3),ZL=F7(I);var j1=0,s2=0,x2=0,E7=1e3,d5,u2,p5=0,$1=0,l5=0,Z2=typeof performance=="object"&&performance.now?performance:Date,_7=typeof window=="object"&&window.requestAnimationFrame?window.requestAnimationFrame.bind(window):function(C){setTimeout(C,17)};function v5(){return $1||(_7(r8),$1=Z2.now()+l5)}function r8(){$1=0}function m5(){this._call=this._time=this._next=null}m5.prototype=x3.prototype={constructor:m5,restart:function(C,H,V){if(typeof C!="function")throw new TypeError("callback is not a function");V=(V==null?v5():+V)+(H==null?0:+H),!this._next&&u2!==this&&(u2?u2._next=this:d5=this,u2=this),this._call=C,this._time=V,v3()},stop:function(){this._call&&(this._call=null,this._time=1/0,v3())}};function x3(C,H,V){var L=new m5;return L.restart(C,H,V),L}function e8(){v5(),++j1;for(var C=d5,H;C;)(H=$1-C._time)>=0&&C._call.call(void 0,H),C=C._next;--j1}function R7(){$1=(p5=Z2.now())+l5,j1=s2=0;try{e8()}finally{j1=0,i8(),$1=0}}function t8(){var C=Z2.now(),H=C-p5;H>E7&&(l5-=H,p5=C)}function i8(){for(var C,H=d5,V,L=1/0;H;)H._call?(L>H._time&&(L=H._time),C=H,H=H._next):(V=H._next,H._next=null,H=C?C._next=V:d5=V);u2=C,v3(L)}function v3(C){if(!j1){s2&&(s2=clearTimeout(s2));var H=C-$1;H>24?(C<1/0&&(s2=setTimeout(R7,Math.ceil(C-Z2.now()-l5)+1)),x2&&(x2=clearInterval(x2))):(x2||(p5=Z2.now(),x2=setInterval(t8,E7)),j1=1,_7(R7))}}function s3(C,H,V){var L=new m5;return H=H==null?0:+H,L.restart(M=>{L.stop(),C(M+H)},H,V),L}function $7(C){return((C*=2)<=1?C*C*C:(C-=2)*C*C+2)/2}var u3=3,hL=(function C(H){H=+H;function V(L){return Math.pow(L,H)}return V.exponent=C,V})(u3),fL=(function C(H){H=+H;function V(L){return 1-Math.pow(1-L,H)}return V.exponent=C,V})(u3),OL=(function C(H){H=+H;function V(L){return((L*=2)<=1?Math.pow(L,H):2-Math.pow(2-L,H))/2}return V.exponent=C,V})(u3),o8=Math.PI,gL=o8/2;function x5(C){return(Math.pow(2,-10*C)-.0009765625)*1.0009775171065494}var D7=4/11,yL=6/11,kL=8/11,wL=3/4,bL=9/11,PL=10/11,BL=15/16,TL=21/22,FL=63/64,RL=1/D7/D7;var Z3=1.70158,EL=(function C(H){H=+H;function V(L){return(L=+L)*L*(H*(L-1)+L)}return V.overshoot=C,V})(Z3),_L=(function C(H){H=+H;function V(L){return--L*L*((L+1)*H+L)+1}return V.overshoot=C,V})(Z3),DL=(function C(H){H=+H;function V(L){return((L*=2)<1?L*L*((H+1)*L-H):(L-=2)*L*((H+1)*L+H)+2)/2}return V.overshoot=C,V})(Z3),J1=2*Math.PI,c3=1,S3=.3,$L=(function C(H,V){var L=Math.asin(1/(H=Math.max(1,H)))*(V/=J1);function M(r){return H*x5(- --r)*Math.sin((L-r)/V)}return M.amplitude=function(r){return C(r,V*J1)},M.period=function(r){return C(H,r)},M})(c3,S3),NL=(function C(H,V){var L=Math.asin(1/(H=Math.max(1,H)))*(V/=J1);function M(r){return 1-H*x5(r=+r)*Math.sin((r+L)/V)}return M.amplitude=function(r){return C(r,V*J1)},M.period=function(r){return C(H,r)},M})(c3,S3),IL=(function C(H,V){var L=Math.asin(1/(H=Math.max(1,H)))*(V/=J1);function M(r){return((r=r*2-1)<0?H*x5(-r)*Math.sin((L-r)/V):2-H*x5(r)*Math.sin((L+r)/V))/2}return M.amplitude=function(r){return C(r,V*J1)},M.period=function(r){return C(H,r)},M})(c3,S3);var a8=d2("start","end","cancel","interrupt"),A8=[],W7=0,N7=1,h3=2,s5=3,I7=4,f3=5,u5=6;function Z5(C,H,V,L,M,r){var e=C.__transition;if(!e)C.__transition={};else if(V in e)return;n8(C,V,{name:H,index:L,group:M,on:a8,tween:A8,time:r.time,delay:r.delay,duration:r.duration,ease:r.ease,timer:null,state:W7})}function O3(C,H){var V=C1(C,H);if(V.state>W7)throw new Error("too late; already scheduled");return V}function e1(C,H){var V=C1(C,H);if(V.state>s5)throw new Error("too late; already running");return V}function C1(C,H){var V=C.__transition;if(!V||!(V=V[H]))throw new Error("transition not found");return V}function n8(C,H,V){var L=C.__transition,M;L[H]=V,V.timer=x3(r,0,V.time);function r(o){V.state=N7,V.timer.restart(e,V.delay,V.time),V.delay<=o&&e(o-V.delay)}function e(o){var a,A,p,d;if(V.state!==N7)return i();for(a in L)if(d=L[a],d.name===V.name){if(d.state===s5)return s3(e);d.state===I7?(d.state=u5,d.timer.stop(),d.on.call("interrupt",C,C.__data__,d.index,d.group),delete L[a]):+a<H&&(d.state=u5,d.timer.stop(),d.on.call("cancel",C,C.__data__,d.index,d.group),delete L[a])}if(s3(function(){V.state===s5&&(V.state=I7,V.timer.restart(t,V.delay,V.time),t(o))}),V.state=h3,V.on.call("start",C,C.__data__,V.index,V.group),V.state===h3){for(V.state=s5,M=new Array(p=V.tween.length),a=0,A=-1;a<p;++a)(d=V.tween[a].value.call(C,C.__data__,V.index,V.group))&&(M[++A]=d);M.length=A+1}}function t(o){for(var a=o<V.duration?V.ease.call(null,o/V.duration):(V.timer.restart(i),V.state=f3,1),A=-1,p=M.length;++A<p;)M[A].call(C,a);V.state===f3&&(V.on.call("end",C,C.__data__,V.index,V.group),i())}function i(){V.state=u5,V.timer.stop(),delete L[H];for(var o in L)return;delete C.__transition}}function c2(C,H){var V=C.__transition,L,M,r=!0,e;if(V){H=H==null?null:H+"";for(e in V){if((L=V[e]).name!==H){r=!1;continue}M=L.state>h3&&L.state<f3,L.state=u5,L.timer.stop(),L.on.call(M?"interrupt":"cancel",C,C.__data__,L.index,L.group),delete V[e]}r&&delete C.__transition}}function d8(C){return this.each(function(){c2(this,C)})}function p8(C,H){var V,L;return function(){var M=e1(this,C),r=M.tween;if(r!==V){L=V=r;for(var e=0,t=L.length;e<t;++e)if(L[e].name===H){L=L.slice(),L.splice(e,1);break}}M.tween=L}}function m8(C,H,V){var L,M;if(typeof V!="function")throw new Error;return function(){var r=e1(this,C),e=r.tween;if(e!==L){M=(L=e).slice();for(var t={name:H,value:V},i=0,o=M.length;i<o;++i)if(M[i].name===H){M[i]=t;break}i===o&&M.push(t)}r.tween=M}}function l8(C,H){var V=this._id;if(C+="",arguments.length<2){for(var L=C1(this.node(),V).tween,M=0,r=L.length,e;M<r;++M)if((e=L[M]).name===C)return e.value;return null}return this.each((H==null?p8:m8)(V,C,H))}function g3(C,H,V){var L=C._id;return C.each(function(){var M=e1(this,L);(M.value||(M.value={}))[H]=V.apply(this,arguments)}),function(M){return C1(M,L).value[H]}}function z7(C,H){var V;return(typeof H=="number"?m1:H instanceof D1?l3:(V=D1(H))?(H=V,l3):g7)(C,H)}function v8(C){return function(){this.removeAttribute(C)}}function x8(C){return function(){this.removeAttributeNS(C.space,C.local)}}function s8(C,H,V){var L,M=V+"",r;return function(){var e=this.getAttribute(C);return e===M?null:e===L?r:r=H(L=e,V)}}function u8(C,H,V){var L,M=V+"",r;return function(){var e=this.getAttributeNS(C.space,C.local);return e===M?null:e===L?r:r=H(L=e,V)}}function Z8(C,H,V){var L,M,r;return function(){var e,t=V(this),i;return t==null?void this.removeAttribute(C):(e=this.getAttribute(C),i=t+"",e===i?null:e===L&&i===M?r:(M=i,r=H(L=e,t)))}}function c8(C,H,V){var L,M,r;return function(){var e,t=V(this),i;return t==null?void this.removeAttributeNS(C.space,C.local):(e=this.getAttributeNS(C.space,C.local),i=t+"",e===i?null:e===L&&i===M?r:(M=i,r=H(L=e,t)))}}function S8(C,H){var V=n2(C),L=V==="transform"?b7:z7;return this.attrTween(C,typeof H=="function"?(V.local?c8:Z8)(V,L,g3(this,"attr."+C,H)):H==null?(V.local?x8:v8)(V):(V.local?u8:s8)(V,L,H))}function h8(C,H){return function(V){this.setAttribute(C,H.call(this,V))}}function f8(C,H){return function(V){this.setAttributeNS(C.space,C.local,H.call(this,V))}}function O8(C,H){var V,L;function M(){var r=H.apply(this,arguments);return r!==L&&(V=(L=r)&&f8(C,r)),V}return M._value=H,M}function g8(C,H){var V,L;function M(){var r=H.apply(this,arguments);return r!==L&&(V=(L=r)&&h8(C,r)),V}return M._value=H,M}function y8(C,H){var V="attr."+C;if(arguments.length<2)return(V=this.tween(V))&&V._value;if(H==null)return this.tween(V,null);if(typeof H!="function")throw new Error;var L=n2(C);return this.tween(V,(L.local?O8:g8)(L,H))}function k8(C,H){return function(){O3(this,C).delay=+H.apply(this,arguments)}}function w8(C,H){return H=+H,function(){O3(this,C).delay=H}}function b8(C){var H=this._id;return arguments.length?this.each((typeof C=="function"?k8:w8)(H,C)):C1(this.node(),H).delay}function P8(C,H){return function(){e1(this,C).duration=+H.apply(this,arguments)}}function B8(C,H){return H=+H,function(){e1(this,C).duration=H}}function T8(C){var H=this._id;return arguments.length?this.each((typeof C=="function"?P8:B8)(H,C)):C1(this.node(),H).duration}function F8(C,H){if(typeof H!="function")throw new Error;return function(){e1(this,C).ease=H}}function R8(C){var H=this._id;return arguments.length?this.each(F8(H,C)):C1(this.node(),H).ease}function E8(C,H){return function(){var V=H.apply(this,arguments);if(typeof V!="function")throw new Error;e1(this,C).ease=V}}function _8(C){if(typeof C!="function")throw new Error;return this.each(E8(this._id,C))}function D8(C){typeof C!="function"&&(C=J5(C));for(var H=this._groups,V=H.length,L=new Array(V),M=0;M<V;++M)for(var r=H[M],e=r.length,t=L[M]=[],i,o=0;o<e;++o)(i=r[o])&&C.call(i,i.__data__,o,r)&&t.push(i);return new v1(L,this._parents,this._name,this._id)}function $8(C){if(C._id!==this._id)throw new Error;for(var H=this._groups,V=C._groups,L=H.length,M=V.length,r=Math.min(L,M),e=new Array(L),t=0;t<r;++t)for(var i=H[t],o=V[t],a=i.length,A=e[t]=new Array(a),p,d=0;d<a;++d)(p=i[d]||o[d])&&(A[d]=p);for(;t<L;++t)e[t]=H[t];return new v1(e,this._parents,this._name,this._id)}function N8(C){return(C+"").trim().split(/^|\s+/).every(function(H){var V=H.indexOf(".");return V>=0&&(H=H.slice(0,V)),!H||H==="start"})}function I8(C,H,V){var L,M,r=N8(H)?O3:e1;return function(){var e=r(this,C),t=e.on;t!==L&&(M=(L=t).copy()).on(H,V),e.on=M}}function W8(C,H){var V=this._id;return arguments.length<2?C1(this.node(),V).on.on(C):this.each(I8(V,C,H))}function z8(C){return function(){var H=this.parentNode;for(var V in this.__transition)if(+V!==C)return;H&&H.removeChild(this)}}function U8(){return this.on("end.remove",z8(this._id))}function G8(C){var H=this._name,V=this._id;typeof C!="function"&&(C=V5(C));for(var L=this._groups,M=L.length,r=new Array(M),e=0;e<M;++e)for(var t=L[e],i=t.length,o=r[e]=new Array(i),a,A,p=0;p<i;++p)(a=t[p])&&(A=C.call(a,a.__data__,p,t))&&("__data__"in a&&(A.__data__=a.__data__),o[p]=A,Z5(o[p],H,V,p,o,C1(a,V)));return new v1(r,this._parents,H,V)}function Q8(C){var H=this._name,V=this._id;typeof C!="function"&&(C=j5(C));for(var L=this._groups,M=L.length,r=[],e=[],t=0;t<M;++t)for(var i=L[t],o=i.length,a,A=0;A<o;++A)if(a=i[A]){for(var p=C.call(a,a.__data__,A,i),d,l=C1(a,V),S=0,h=p.length;S<h;++S)(d=p[S])&&Z5(d,H,V,S,p,l);r.push(p),e.push(a)}return new v1(r,e,H,V)}var q8=T1.prototype.constructor;function K8(){return new q8(this._groups,this._parents)}function X8(C,H){var V,L,M;return function(){var r=B1(this,C),e=(this.style.removeProperty(C),B1(this,C));return r===e?null:r===V&&e===L?M:M=H(V=r,L=e)}}function U7(C){return function(){this.style.removeProperty(C)}}function Y8(C,H,V){var L,M=V+"",r;return function(){var e=B1(this,C);return e===M?null:e===L?r:r=H(L=e,V)}}function j8(C,H,V){var L,M,r;return function(){var e=B1(this,C),t=V(this),i=t+"";return t==null&&(i=t=(this.style.removeProperty(C),B1(this,C))),e===i?null:e===L&&i===M?r:(M=i,r=H(L=e,t))}}function J8(C,H){var V,L,M,r="style."+H,e="end."+r,t;return function(){var i=e1(this,C),o=i.on,a=i.value[r]==null?t||(t=U7(H)):void 0;(o!==V||M!==a)&&(L=(V=o).copy()).on(e,M=a),i.on=L}}function CC(C,H,V){var L=(C+="")=="transform"?w7:z7;return H==null?this.styleTween(C,X8(C,L)).on("end.style."+C,U7(C)):typeof H=="function"?this.styleTween(C,j8(C,L,g3(this,"style."+C,H))).each(J8(this._id,C)):this.styleTween(C,Y8(C,L,H),V).on("end.style."+C,null)}function HC(C,H,V){return function(L){this.style.setProperty(C,H.call(this,L),V)}}function VC(C,H,V){var L,M;function r(){var e=H.apply(this,arguments);return e!==M&&(L=(M=e)&&HC(C,e,V)),L}return r._value=H,r}function LC(C,H,V){var L="style."+(C+="");if(arguments.length<2)return(L=this.tween(L))&&L._value;if(H==null)return this.tween(L,null);if(typeof H!="function")throw new Error;return this.tween(L,VC(C,H,V??""))}function MC(C){return function(){this.textContent=C}}function rC(C){return function(){var H=C(this);this.textContent=H??""}}function eC(C){return this.tween("text",typeof C=="function"?rC(g3(this,"text",C)):MC(C==null?"":C+""))}function tC(C){return function(H){this.textContent=C.call(this,H)}}function iC(C){var H,V;function L(){var M=C.apply(this,arguments);return M!==V&&(H=(V=M)&&tC(M)),H}return L._value=C,L}function oC(C){var H="text";if(arguments.length<1)return(H=this.tween(H))&&H._value;if(C==null)return this.tween(H,null);if(typeof C!="function")throw new Error;return this.tween(H,iC(C))}function aC(){for(var C=this._name,H=this._id,V=G7(),L=this._groups,M=L.length,r=0;r<M;++r)for(var e=L[r],t=e.length,i,o=0;o<t;++o)if(i=e[o]){var a=C1(i,H);Z5(i,C,V,o,e,{time:a.time+a.delay+a.duration,delay:0,duration:a.duration,ease:a.ease})}return new v1(L,this._parents,C,V)}function AC(){var C,H,V=this,L=V._id,M=V.size();return new Promise(function(r,e){var t={value:e},i={value:function(){--M===0&&r()}};V.each(function(){var o=e1(this,L),a=o.on;a!==C&&(H=(C=a).copy(),H._.cancel.push(t),H._.interrupt.push(t),H._.end.push(i)),o.on=H}),M===0&&r()})}var nC=0;function v1(C,H,V,L){this._groups=C,this._parents=H,this._name=V,this._id=L}function dC(C){return T1().transition(C)}function G7(){return++nC}var l1=T1.prototype;v1.prototype=dC.prototype={constructor:v1,select:G8,selectAll:Q8,selectChild:l1.selectChild,selectChildren:l1.selectChildren,filter:D8,merge:$8,selection:K8,transition:aC,call:l1.call,nodes:l1.nodes,node:l1.node,size:l1.size,empty:l1.empty,each:l1.each,on:W8,attr:S8,attrTween:y8,style:CC,styleTween:LC,text:eC,textTween:oC,remove:U8,tween:l8,delay:b8,duration:T8,ease:R8,easeVarying:_8,end:AC,[Symbol.iterator]:l1[Symbol.iterator]};var pC={time:null,delay:0,duration:250,ease:$7};function mC(C,H){for(var V;!(V=C.__transition)||!(V=V[H]);)if(!(C=C.parentNode))throw new Error(`transition ${H} not found`);return V}function lC(C){var H,V;C instanceof v1?(H=C._id,C=C._name):(H=G7(),(V=pC).time=v5(),C=C==null?null:C+"");for(var L=this._groups,M=L.length,r=0;r<M;++r)for(var e=L[r],t=e.length,i,o=0;o<t;++o)(i=e[o])&&Z5(i,C,H,o,e,V||mC(i,H));return new v1(L,this._parents,C,H)}T1.prototype.interrupt=d8;T1.prototype.transition=lC;var c5=C=>()=>C;function vC(C,{sourceEvent:H,target:V,transform:L,dispatch:M}){Object.defineProperties(this,{type:{value:C,enumerable:!0,configurable:!0},sourceEvent:{value:H,enumerable:!0,configurable:!0},target:{value:V,enumerable:!0,configurable:!0},transform:{value:L,enumerable:!0,configurable:!0},_:{value:M}})}function x1(C,H,V){this.k=C,this.x=H,this.y=V}x1.prototype={constructor:x1,scale:function(C){return C===1?this:new x1(this.k*C,this.x,this.y)},translate:function(C,H){return C===0&H===0?this:new x1(this.k,this.x+this.k*C,this.y+this.k*H)},apply:function(C){return[C[0]*this.k+this.x,C[1]*this.k+this.y]},applyX:function(C){return C*this.k+this.x},applyY:function(C){return C*this.k+this.y},invert:function(C){return[(C[0]-this.x)/this.k,(C[1]-this.y)/this.k]},invertX:function(C){return(C-this.x)/this.k},invertY:function(C){return(C-this.y)/this.k},rescaleX:function(C){return C.copy().domain(C.range().map(this.invertX,this).map(C.invert,C))},rescaleY:function(C){return C.copy().domain(C.range().map(this.invertY,this).map(C.invert,C))},toString:function(){return"translate("+this.x+","+this.y+") scale("+this.k+")"}};var C2=new x1(1,0,0);xC.prototype=x1.prototype;function xC(C){for(;!C.__zoom;)if(!(C=C.parentNode))return C2;return C.__zoom}function y3(C){C.stopImmediatePropagation()}function S2(C){C.preventDefault(),C.stopImmediatePropagation()}function sC(C){return(!C.ctrlKey||C.type==="wheel")&&!C.button}function uC(){var C=this;return C instanceof SVGElement?(C=C.ownerSVGElement||C,C.hasAttribute("viewBox")?(C=C.viewBox.baseVal,[[C.x,C.y],[C.x+C.width,C.y+C.height]]):[[0,0],[C.width.baseVal.value,C.height.baseVal.value]]):[[0,0],[C.clientWidth,C.clientHeight]]}function Q7(){return this.__zoom||C2}function ZC(C){return-C.deltaY*(C.deltaMode===1?.05:C.deltaMode?1:.002)*(C.ctrlKey?10:1)}function cC(){return navigator.maxTouchPoints||"ontouchstart"in this}function SC(C,H,V){var L=C.invertX(H[0][0])-V[0][0],M=C.invertX(H[1][0])-V[1][0],r=C.invertY(H[0][1])-V[0][1],e=C.invertY(H[1][1])-V[1][1];return C.translate(M>L?(L+M)/2:Math.min(0,L)||Math.max(0,M),e>r?(r+e)/2:Math.min(0,r)||Math.max(0,e))}function q7(){var C=sC,H=uC,V=SC,L=ZC,M=cC,r=[0,1/0],e=[[-1/0,-1/0],[1/0,1/0]],t=250,i=P7,o=d2("start","zoom","end"),a,A,p,d=500,l=150,S=0,h=10;function v(n){n.property("__zoom",Q7).on("wheel.zoom",$,{passive:!1}).on("mousedown.zoom",Q).on("dblclick.zoom",t1).filter(M).on("touchstart.zoom",H1).on("touchmove.zoom",h2).on("touchend.zoom touchcancel.zoom",N1).style("-webkit-tap-highlight-color","rgba(0,0,0,0)")}v.transform=function(n,x,m,Z){var f=n.selection?n.selection():n;f.property("__zoom",Q7),n!==f?E(n,x,m,Z):f.interrupt().each(function(){u(this,arguments).event(Z).start().zoom(null,typeof x=="function"?x.apply(this,arguments):x).end()})},v.scaleBy=function(n,x,m,Z){v.scaleTo(n,function(){var f=this.__zoom.k,g=typeof x=="function"?x.apply(this,arguments):x;return f*g},m,Z)},v.scaleTo=function(n,x,m,Z){v.transform(n,function(){var f=H.apply(this,arguments),g=this.__zoom,y=m==null?O(f):typeof m=="function"?m.apply(this,arguments):m,B=g.invert(y),R=typeof x=="function"?x.apply(this,arguments):x;return V(b(k(g,R),y,B),f,e)},m,Z)},v.translateBy=function(n,x,m,Z){v.transform(n,function(){return V(this.__zoom.translate(typeof x=="function"?x.apply(this,arguments):x,typeof m=="function"?m.apply(this,arguments):m),H.apply(this,arguments),e)},null,Z)},v.translateTo=function(n,x,m,Z,f){v.transform(n,function(){var g=H.apply(this,arguments),y=this.__zoom,B=Z==null?O(g):typeof Z=="function"?Z.apply(this,arguments):Z;return V(C2.translate(B[0],B[1]).scale(y.k).translate(typeof x=="function"?-x.apply(this,arguments):-x,typeof m=="function"?-m.apply(this,arguments):-m),g,e)},Z,f)};function k(n,x){return x=Math.max(r[0],Math.min(r[1],x)),x===n.k?n:new x1(x,n.x,n.y)}function b(n,x,m){var Z=x[0]-m[0]*n.k,f=x[1]-m[1]*n.k;return Z===n.x&&f===n.y?n:new x1(n.k,Z,f)}function O(n){return[(+n[0][0]+ +n[1][0])/2,(+n[0][1]+ +n[1][1])/2]}function E(n,x,m,Z){n.on("start.zoom",function(){u(this,arguments).event(Z).start()}).on("interrupt.zoom end.zoom",function(){u(this,arguments).event(Z).end()}).tween("zoom",function(){var f=this,g=arguments,y=u(f,g).event(Z),B=H.apply(f,g),R=m==null?O(B):typeof m=="function"?m.apply(f,g):m,V1=Math.max(B[1][0]-B[0][0],B[1][1]-B[0][1]),D=f.__zoom,q=typeof x=="function"?x.apply(f,g):x,i1=i(D.invert(R).concat(V1/D.k),q.invert(R).concat(V1/q.k));return function(K){if(K===1)K=q;else{var o1=i1(K),y5=V1/o1[2];K=new x1(y5,R[0]-o1[0]*y5,R[1]-o1[1]*y5)}y.zoom(null,K)}})}function u(n,x,m){return!m&&n.__zooming||new w(n,x)}function w(n,x){this.that=n,this.args=x,this.active=0,this.sourceEvent=null,this.extent=H.apply(n,x),this.taps=0}w.prototype={event:function(n){return n&&(this.sourceEvent=n),this},start:function(){return++this.active===1&&(this.that.__zooming=this,this.emit("start")),this},zoom:function(n,x){return this.mouse&&n!=="mouse"&&(this.mouse[1]=x.invert(this.mouse[0])),this.touch0&&n!=="touch"&&(this.touch0[1]=x.invert(this.touch0[0])),this.touch1&&n!=="touch"&&(this.touch1[1]=x.invert(this.touch1[0])),this.that.__zoom=x,this.emit("zoom"),this},end:function(){return--this.active===0&&(delete this.that.__zooming,this.emit("end")),this},emit:function(n){var x=j(this.that).datum();o.call(n,this.that,new vC(n,{sourceEvent:this.sourceEvent,target:v,transform:this.that.__zoom,dispatch:o}),x)}};function $(n,...x){if(!C.apply(this,arguments))return;var m=u(this,x).event(n),Z=this.__zoom,f=Math.max(r[0],Math.min(r[1],Z.k*Math.pow(2,L.apply(this,arguments)))),g=d1(n);if(m.wheel)(m.mouse[0][0]!==g[0]||m.mouse[0][1]!==g[1])&&(m.mouse[1]=Z.invert(m.mouse[0]=g)),clearTimeout(m.wheel);else{if(Z.k===f)return;m.mouse=[g,Z.invert(g)],c2(this),m.start()}S2(n),m.wheel=setTimeout(y,l),m.zoom("mouse",V(b(k(Z,f),m.mouse[0],m.mouse[1]),m.extent,e));function y(){m.wheel=null,m.end()}}function Q(n,...x){if(p||!C.apply(this,arguments))return;var m=n.currentTarget,Z=u(this,x,!0).event(n),f=j(n.view).on("mousemove.zoom",R,!0).on("mouseup.zoom",V1,!0),g=d1(n,m),y=n.clientX,B=n.clientY;Y0(n.view),y3(n),Z.mouse=[g,this.__zoom.invert(g)],c2(this),Z.start();function R(D){if(S2(D),!Z.moved){var q=D.clientX-y,i1=D.clientY-B;Z.moved=q*q+i1*i1>S}Z.event(D).zoom("mouse",V(b(Z.that.__zoom,Z.mouse[0]=d1(D,m),Z.mouse[1]),Z.extent,e))}function V1(D){f.on("mousemove.zoom mouseup.zoom",null),j0(D.view,Z.moved),S2(D),Z.event(D).end()}}function t1(n,...x){if(C.apply(this,arguments)){var m=this.__zoom,Z=d1(n.changedTouches?n.changedTouches[0]:n,this),f=m.invert(Z),g=m.k*(n.shiftKey?.5:2),y=V(b(k(m,g),Z,f),H.apply(this,x),e);S2(n),t>0?j(this).transition().duration(t).call(E,y,Z,n):j(this).call(v.transform,y,Z,n)}}function H1(n,...x){if(C.apply(this,arguments)){var m=n.touches,Z=m.length,f=u(this,x,n.changedTouches.length===Z).event(n),g,y,B,R;for(y3(n),y=0;y<Z;++y)B=m[y],R=d1(B,this),R=[R,this.__zoom.invert(R),B.identifier],f.touch0?!f.touch1&&f.touch0[2]!==R[2]&&(f.touch1=R,f.taps=0):(f.touch0=R,g=!0,f.taps=1+!!a);a&&(a=clearTimeout(a)),g&&(f.taps<2&&(A=R[0],a=setTimeout(function(){a=null},d)),c2(this),f.start())}}function h2(n,...x){if(this.__zooming){var m=u(this,x).event(n),Z=n.changedTouches,f=Z.length,g,y,B,R;for(S2(n),g=0;g<f;++g)y=Z[g],B=d1(y,this),m.touch0&&m.touch0[2]===y.identifier?m.touch0[0]=B:m.touch1&&m.touch1[2]===y.identifier&&(m.touch1[0]=B);if(y=m.that.__zoom,m.touch1){var V1=m.touch0[0],D=m.touch0[1],q=m.touch1[0],i1=m.touch1[1],K=(K=q[0]-V1[0])*K+(K=q[1]-V1[1])*K,o1=(o1=i1[0]-D[0])*o1+(o1=i1[1]-D[1])*o1;y=k(y,Math.sqrt(K/o1)),B=[(V1[0]+q[0])/2,(V1[1]+q[1])/2],R=[(D[0]+i1[0])/2,(D[1]+i1[1])/2]}else if(m.touch0)B=m.touch0[0],R=m.touch0[1];else return;m.zoom("touch",V(b(y,B,R),m.extent,e))}}function N1(n,...x){if(this.__zooming){var m=u(this,x).event(n),Z=n.changedTouches,f=Z.length,g,y;for(y3(n),p&&clearTimeout(p),p=setTimeout(function(){p=null},d),g=0;g<f;++g)y=Z[g],m.touch0&&m.touch0[2]===y.identifier?delete m.touch0:m.touch1&&m.touch1[2]===y.identifier&&delete m.touch1;if(m.touch1&&!m.touch0&&(m.touch0=m.touch1,delete m.touch1),m.touch0)m.touch0[1]=this.__zoom.invert(m.touch0[0]);else if(m.end(),m.taps===2&&(y=d1(y,this),Math.hypot(A[0]-y[0],A[1]-y[1])<h)){var B=j(this).on("dblclick.zoom");B&&B.apply(this,arguments)}}}return v.wheelDelta=function(n){return arguments.length?(L=typeof n=="function"?n:c5(+n),v):L},v.filter=function(n){return arguments.length?(C=typeof n=="function"?n:c5(!!n),v):C},v.touchable=function(n){return arguments.length?(M=typeof n=="function"?n:c5(!!n),v):M},v.extent=function(n){return arguments.length?(H=typeof n=="function"?n:c5([[+n[0][0],+n[0][1]],[+n[1][0],+n[1][1]]]),v):H},v.scaleExtent=function(n){return arguments.length?(r[0]=+n[0],r[1]=+n[1],v):[r[0],r[1]]},v.translateExtent=function(n){return arguments.length?(e[0][0]=+n[0][0],e[1][0]=+n[1][0],e[0][1]=+n[0][1],e[1][1]=+n[1][1],v):[[e[0][0],e[0][1]],[e[1][0],e[1][1]]]},v.constrain=function(n){return arguments.length?(V=n,v):V},v.duration=function(n){return arguments.length?(t=+n,v):t},v.interpolate=function(n){return arguments.length?(i=n,v):i},v.on=function(){var n=o.on.apply(o,arguments);return n===o?v:n},v.clickDistance=function(n){return arguments.length?(S=(n=+n)*n,v):Math.sqrt(S)},v.tapDistance=function(n){return arguments.length?(h=+n,v):h},v}var hC=[.3,800],fC=6,S5=class{constructor(H,V,L=18){this.host=H;this.padding_px=L;this.width=0;this.height=0;this.transform=C2;this.moved=!1;this.observer=new ResizeObserver(([H])=>{H?.contentRect.width&&this.resize(H.contentRect)});this.zoom=q7().scaleExtent(hC).clickDistance(fC).touchable(!0).extent(()=>[[0,0],[this.width,this.height]]).on("zoom",({transform:H,sourceEvent:V})=>{this.moved||=!!V,this.transform=H,this.host.requestUpdate()});this.attach=H=>{this.observer.disconnect(),H&&(this.stage=j(H).property("__zoom",this.transform).call(this.zoom).on("dblclick.zoom",null),this.observer.observe(H))};H.addController(this),this.zoom.filter(V)}get scale(){return this.transform.k}get matrix(){let{k:H,x:V,y:L}=this.transform;return`matrix(${H} 0 0 ${-H} ${V} ${L})`}hostConnected(){this.stage&&this.observer.observe(this.stage.node())}hostDisconnected(){this.observer.disconnect()}toScreen([H,V]){return this.transform.apply([H,-V])}toMetres(H){let[V,L]=this.transform.invert(H);return[V,-L]}pointAt({clientX:H,clientY:V}){let L=this.stage?.node()?.getBoundingClientRect();return this.toMetres([H-(L?.left??0),V-(L?.top??0)])}get centre(){return this.toMetres([this.width/2,this.height/2])}place(H){let[V,L]=this.toScreen(H);return`translate:${V.toFixed(1)}px ${L.toFixed(1)}px`}fit(H=this.bounds){if(this.bounds=H,this.moved=!1,!H||!this.width)return;let[V,L,M,r]=H,e=Math.min(Math.max(1,this.width-2*this.padding_px)/Math.max(1,M-V),Math.max(1,this.height-2*this.padding_px)/Math.max(1,r-L)),t=C2.translate(this.width/2,this.height/2).scale(e).translate(-(V+M)/2,(L+r)/2);this.stage&&this.zoom.transform(this.stage,t)}zoomBy(H){this.moved=!0,this.stage&&this.zoom.scaleBy(this.stage,H)}panBy([H,V]){this.moved=!0,this.stage&&this.zoom.translateBy(this.stage,-H,V)}reveal(H){let[V,L]=this.toScreen(H),M=(e,t)=>(Math.min(0,e-this.padding_px)+Math.max(0,e-t+this.padding_px))/this.scale,r=[M(V,this.width),-M(L,this.height)];r.some(Boolean)&&this.panBy(r)}resize({width:H,height:V}){this.width=H,this.height=V,this.moved||this.fit(),this.host.requestUpdate()}};var OC=.5,gC=40,h5=(C,H,V)=>Math.min(V,Math.max(H,C)),k3=(C,H)=>C?.areas!==H?.areas||C?.floors!==H?.floors||C?.themes!==H?.themes,F=class extends U{constructor(){super(...arguments);this.floorId="";this.people=[];this.nodes=[];this.pins=[];this.path=[];this.roomStyles={};this.zoomable=!1;this.trails=!1;this.uncertainty=!1;this.tiles=!1;this.pickRooms=!1;this.pickPoints=!1;this.pickNodes=!1;this.view=new S5(this,V=>this.zoomable&&!V.button);this.image=new J2(this,this.view);this.crosshair=new Q2(this.view,V=>{this.tapPoint(V)});this.walked=new C5;this.here=[];this.colours=new Map;this.drawnWith=this.view.transform;this.tapRoom=V=>{u1(this,"room-tap",{area_id:V})};this.onClick=V=>{this.crosshair.at=void 0,this.pickPoints&&this.tapPoint(this.view.pointAt(V))};this.onKey=V=>{if(V.target!==V.currentTarget)return;(this.pickPoints&&this.crosshair.press(V)||this.zoomable&&s0(this.view,V))&&V.preventDefault(),this.requestUpdate()}}get floor(){return G5(this.plan,this.floorId)}get avatarSize(){return Math.round(h5(this.view.scale*.9,26,42))}willUpdate(V){V.has("floorId")&&this.walked.clear(),(V.has("floorId")||V.has("plan")||V.has("tiles"))&&(this.bounds=this.tiles?void 0:Q5(this.plan,this.floorId),(V.has("floorId")||!this.view.moved)&&this.view.fit(this.bounds)),V.size&&(this.colours=_2(this.people),this.here=this.people.filter(L=>X2(this.hass,this.plan,L)===this.floorId),this.trails&&this.walked.record(this.here,performance.now()))}render(){let{bounds:V,floor:L,view:M}=this,r=V?T0(this.here,L,M.scale,this.avatarSize*.85):[],e=this.tilesBeside(r);if(!V&&!e.length)return c`<p class="empty">This floor has no areas yet.</p>`;let t={styles:this.roomStyles,selected:this.selected,person:i=>this.renderPerson(i),pick:this.pickRooms?this.tapRoom:void 0};return c`${V?this.renderStage(V,r):s}
    ${e.length?E0(e,t):s}`}tilesBeside(V){let L=this.here.filter(i=>!V.some(o=>o.person===i)),M=new Set(this.bounds&&this.floor.rooms.map(i=>i.area_id)),r=Object.values(this.hass.areas).filter(({area_id:i})=>!M.has(i)&&Q1(this.hass,this.plan,i)===this.floorId).map(({area_id:i,name:o,icon:a})=>({area_id:i,name:o,icon:a,people:L.filter(A=>A.area_id===i)})).filter(({area_id:i,people:o})=>!this.bounds||this.pickRooms||o.length||i in this.roomStyles),e=L.filter(i=>!i.area_id),t={area_id:null,name:"Elsewhere",icon:"mdi:map-marker-question",people:e};return e.length?[...r,t]:r}renderStage([V,L,M,r],e){let{floor:t,view:i}=this,o={zoomable:this.zoomable,picking:this.pickPoints,pictured:!!t.image,heated:!!this.heat,jumping:this.drawnWith!==i.transform};this.drawnWith=i.transform;let a=`--avatar-size:${this.avatarSize}px;--wall-width:${h5(i.scale/14,2,5)}px;
      --label-size:${h5(i.scale/3,11,14)}px`,A=h5((M-V+1)/(r-L+1),.7,3);return c`<div class="stage-frame" style="aspect-ratio:${A}">
      <div
        class="stage ${k1(o)}"
        style=${a}
        role="group"
        aria-label="Map of ${Y2(this.hass,this.floorId)}"
        tabindex=${this.zoomable||this.pickPoints?0:s}
        ${A0(i.attach)}
        @click=${this.onClick}
        @keydown=${this.onKey}
      >
        ${i.width?o0(this.floorId,this.renderLayers(e)):s}
      </div>
      ${this.heat?S0(this.heat):s}
      ${this.zoomable?u0(i,()=>{i.fit(this.bounds)}):s}
    </div>`}renderLayers(V){let{floor:L,hass:M,view:r}=this;return c`${this.image.render(M,L.image)}
      <svg>
        <g transform=${r.matrix}>
          ${L.rooms.map(e=>this.renderRoom(e))}${f0(L,this.heat)}
        </g>
      </svg>
      <svg class="moving" aria-hidden="true">
        <g transform=${r.matrix}>
          ${this.walked.render(this.colours,performance.now())}
          <path class="route" d=${P1(this.path)} />
        </g>
      </svg>
      ${n1(this.uncertainty?V.filter(({person:e})=>e.radius_m):[],({person:e})=>e.id,e=>this.renderHalo(e))}
      ${g0(r,L)}
      ${L.rooms.map(e=>{let t=e.area_id??"";return O0(r,e,M.areas[t]?.name??"",this.roomStyles[t]?.label)})}
      ${y0(this.plan,this.floorId).map(e=>c`<div
            class="at mark stairs"
            title=${k0(M,e)}
            style=${r.place(L1(e.here))}
          >
            ${w0(M,e)}
          </div>`)}
      ${this.nodes.map(e=>this.renderNode(e))}
      ${this.pins.map(e=>this.renderPin(e))}
      ${n1(V,({person:e})=>e.id,({person:e,shown:t})=>this.renderPerson(e,t))}
      ${this.pickPoints?this.crosshair.render():s}`}renderRoom({area_id:V,polygon:L}){let M=this.hass.areas[V??""],r=M&&this.roomStyles[M.area_id]?.color,e=this.pickRooms&&M,t={occupied:this.here.some(o=>M&&o.area_id===V),tinted:!!r,selected:this.selected===V},i=o=>{o instanceof KeyboardEvent&&o.key!=="Enter"&&o.key!==" "||(o.preventDefault(),e&&this.tapRoom(M.area_id))};return X`<path class="room ${k1(t)}" d="${P1(L)}Z"
      style=${r?`--tint:${r}`:s}
      role=${e?"button":s} tabindex=${e?0:s}
      aria-label=${e?M.name:s} @click=${i} @keydown=${i} />`}renderHalo({person:V,point:L}){let M=(V.radius_m??0)*this.view.scale/gC,r=`${this.view.place(L)};scale:${M.toFixed(2)}`;return c`<div
      class="at halo"
      style="${r};--person:${this.colours.get(V.id)}"
    ></div>`}renderPerson(V,L){let{id:M,name:r,area_id:e,confidence:t}=V,i=this.hass.areas[e??""]?.name,o={at:!!L,selected:this.selected===M,unsure:(t??1)<OC};return c`<button
      class="person ${k1(o)}"
      style="--person:${this.colours.get(M)};${L?this.view.place(L):""}"
      aria-label=${i?`${r}, ${i}`:r}
      @click=${this.tapper("person-tap",M)}
    >
      ${D2(V)}<span class="caption">${r}</span>
    </button>`}renderNode(V){let L=this.floor.nodes[V.id];return L?c`<button
      class="at mark node ${k1({offline:!V.online,selected:this.selected===V.id})}"
      style=${this.view.place(L1(L))}
      title=${V.name}
      aria-label=${[V.name,V.online?V.label:"offline"].filter(Boolean).join(", ")}
      ?disabled=${!this.pickNodes}
      @click=${this.tapper("node-tap",V.id)}
    >
      ${b0(V)}
    </button>`:s}renderPin(V){let{id:L,state:M="todo",label:r=""}=V;return c`<button
      class="at mark pin ${M}"
      style=${this.view.place(L1(V))}
      aria-label="Pin ${r}${M==="done"?", done":""}"
      @click=${this.tapper("pin-tap",L)}
    >
      ${M==="done"?w1(L0):r}
    </button>`}tapper(V,L){return M=>{M.stopPropagation(),u1(this,V,{id:L})}}tapPoint(V){let[L,M]=V.map(e=>Math.round(e*100)/100),r=p0(this.floor,V)?.area_id??null;u1(this,"point-tap",{x:L,y:M,floor_id:this.floorId,area_id:r})}};F.styles=[F0,R0,$2,_0],P([T({attribute:!1,hasChanged:k3})],F.prototype,"hass",2),P([T({attribute:!1})],F.prototype,"plan",2),P([T({attribute:!1})],F.prototype,"floorId",2),P([T({attribute:!1})],F.prototype,"people",2),P([T({attribute:!1})],F.prototype,"nodes",2),P([T({attribute:!1})],F.prototype,"pins",2),P([T({attribute:!1})],F.prototype,"path",2),P([T({attribute:!1})],F.prototype,"heat",2),P([T({attribute:!1})],F.prototype,"roomStyles",2),P([T({attribute:!1})],F.prototype,"selected",2),P([T({type:Boolean})],F.prototype,"zoomable",2),P([T({type:Boolean})],F.prototype,"trails",2),P([T({type:Boolean})],F.prototype,"uncertainty",2),P([T({type:Boolean})],F.prototype,"tiles",2),P([T({type:Boolean,attribute:"pick-rooms"})],F.prototype,"pickRooms",2),P([T({type:Boolean,attribute:"pick-points"})],F.prototype,"pickPoints",2),P([T({type:Boolean,attribute:"pick-nodes"})],F.prototype,"pickNodes",2),F=P([U1("roomprint-map")],F);var yC={},f5=class extends G1{constructor(H){super(H,()=>({type:"roomprint/subscribe"}))}get home(){return this.value?.home}get fixes(){return this.value?.fixes??yC}};function K7(C,H,V){return kC(C,H,V).filter(({id:L})=>X7(H,L)||!H.devices.find(M=>M.id===L)?.person)}function kC(C,H,V){return H.devices.flatMap(L=>{let M=V[L.id];return M?[{...M,...wC(C,H,L)}]:[]})}function wC(C,H,V){let L=X7(H,V.id);if(!L)return{id:V.id,name:V.name,entity_id:V.entity_id};let M=C.states[L.id]?.attributes.entity_picture;return{id:V.id,name:L.name,picture:M,entity_id:L.id}}function X7(C,H){return C.people.find(V=>V.device_id===H)}var O5={floor_tabs:!1,tiles:!1,show_names:!0,show_trails:!0,show_uncertainty:!1,show_nodes:!1},Y7={title:"Title",floor:"Floor",floor_tabs:"One floor at a time",tiles:"Tiles instead of the plan",show_names:"List who is home",show_trails:"Trails",show_uncertainty:"Uncertainty",show_nodes:"Nodes"};function g5(C){for(let V of Object.keys(Y7)){let L=C[V];if(L!=null){if(V in O5&&typeof L!="boolean")throw new Error(`${V} must be true or false`);if(!(V in O5)&&typeof L=="object")throw new Error(`${V} must be text`)}}let H=Object.entries(C).filter(([,V])=>V!=null);return{...O5,...Object.fromEntries(H)}}var j7={schema:[{name:"title",selector:{text:{}}},{name:"floor",selector:{floor:{}}},{name:"",type:"grid",schema:Object.entries(O5).map(([C,H])=>({name:C,default:H,selector:{boolean:{}}}))}],computeLabel:({name:C})=>Y7[C],computeHelper:({name:C})=>C==="floor"?"Leave empty to show every floor":void 0,assertConfig:g5};var J7=z`
  :host {
    display: block;
    height: 100%;
  }
  ha-card {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    height: 100%;
    overflow: hidden;
  }
  h1 {
    margin: 0;
    padding: 14px 16px 0;
    font-size: var(--ha-card-header-font-size, 20px);
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  h2 {
    margin: 0 0 -8px;
    padding: 12px 16px 0;
    color: var(--secondary-text-color);
    font-size: 13px;
    font-weight: 500;
  }
  p {
    margin: 0;
    padding: 16px;
    color: var(--secondary-text-color);
  }
  roomprint-floor-tabs {
    flex: none;
    padding: 12px 12px 0;
  }
  .floors {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 270px), 1fr));
    grid-auto-rows: minmax(0, auto);
    min-height: 0;
  }
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  roomprint-map {
    flex: 0 1 auto;
    max-height: 75vh;
  }
  .names {
    --avatar-size: 30px;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    max-height: 96px;
    padding: 4px 8px;
    overflow-y: auto;
    border-top: 1px solid var(--divider-color);
  }
  .names p {
    padding: 8px;
  }
  .names button {
    display: flex;
    align-items: center;
    gap: 10px;
    max-width: 100%;
    padding: 7px 14px 7px 10px;
    border: 0;
    border-radius: 12px;
    outline-offset: -2px;
    background: none;
    color: var(--primary-text-color);
    font: inherit;
    font-size: 13px;
    line-height: 16px;
    text-align: start;
    cursor: pointer;
  }
  .names button:hover {
    background: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
  }
  /* A fixed width, so that the list doesn't shuffle each time someone changes room. */
  .who,
  .who small {
    display: block;
    width: 96px;
    overflow: hidden;
    font-weight: 500;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .who small {
    color: var(--secondary-text-color);
    font-size: 12px;
    font-weight: 400;
  }
`;var C4="roomprint-card",bC=6,S1=class extends U{constructor(){super(...arguments);this.config=g5({});this.feed=new f5(this);this.plan=new K2(this);this.shown=[];this.onFloor=({detail:V})=>{this.tab=V.id}}static getConfigForm(){return j7}static getStubConfig(){return{}}setConfig(V){this.config=g5(V)}getCardSize(){let V=this.config.floor??this.config.floor_tabs;return 1+bC*(V||!this.hass?1:K5(this.hass,this.plan.value).length)}getGridOptions(){return{columns:12,rows:"auto",min_columns:6,min_rows:4}}shouldUpdate(V){let L=V.get("hass"),{hass:M,feed:r,plan:e}=this,t=[r.home,r.fixes,r.error,e.value],i=t.every((o,a)=>o===this.shown[a]);return this.shown=t,!i||!L||V.size>1||k3(M,L)?!0:!!r.home?.people.some(({id:o})=>L.states[o]!==M?.states[o])}render(){let{title:V}=this.config;return c`<ha-card
      >${V?c`<h1>${V}</h1>`:s}${this.renderBody()}</ha-card
    >`}renderBody(){let{hass:V,config:L}=this,{home:M,fixes:r,error:e}=this.feed;if(e??M?.loaded===!1)return c`<p>Roomprint isn't running.</p>`;if(!V||!M||!this.plan.value)return c`<p>Loading…</p>`;if(L.floor&&!V.floors[L.floor])return c`<p>There is no floor "${L.floor}". Edit the card to choose another.</p>`;let t=K7(V,M,r),i=d=>t.filter(l=>X2(V,this.plan.value,l)===d),o=K5(V,this.plan.value).filter(({id:d})=>L.floor?d===L.floor:i(d).length||this.hasRooms(V,d)),a=L.floor_tabs&&o.length>1,A=o.find(({id:d})=>d===this.tab)??o[0],p=a&&A?[A]:o;return c`${a?c`<roomprint-floor-tabs
              .floors=${o}
              .value=${A?.id}
              .counts=${Object.fromEntries(o.map(({id:d})=>[d,i(d).length]))}
              @floor-change=${this.onFloor}
            ></roomprint-floor-tabs>`:s}
      <div class="floors">
        ${n1(p,({id:d})=>d,d=>this.renderFloor(d,t,p.length>1))}
      </div>
      ${L.show_names?this.renderNames(V,t,L.floor?i(L.floor):t):s}`}hasRooms(V,L){if(q5(this.plan.value,L))return!0;let M=Object.keys(V.areas).map(r=>Q1(V,this.plan.value,r));return L?M.includes(L):!M.some(Boolean)}renderFloor({id:V,name:L},M,r){let{config:e}=this;return c`<section>
      ${r?c`<h2>${L}</h2>`:s}
      <roomprint-map
        .hass=${this.hass}
        .plan=${this.plan.value}
        .floorId=${V}
        .people=${M}
        .nodes=${e.show_nodes?this.feed.home?.nodes:[]}
        ?tiles=${e.tiles}
        ?trails=${e.show_trails}
        ?uncertainty=${e.show_uncertainty}
        @person-tap=${({detail:t})=>{this.showMore(M.find(i=>i.id===t.id))}}
      ></roomprint-map>
    </section>`}renderNames(V,L,M){let r=_2(L),e=this.feed.home?.devices.length?`Nobody is ${this.config.floor?"on this floor":"home"}`:"No device is tracked yet",t=i=>c`<button
        style="--person:${r.get(i.id)}"
        title=${i.name}
        @click=${()=>{this.showMore(i)}}
      >
        ${D2(i)}
        <span class="who">
          ${i.name}<small>${V.areas[i.area_id??""]?.name??"Home"}</small>
        </span>
      </button>`;return c`<div class="names">
      ${M.length?n1(M,({id:i})=>i,t):c`<p>${e}</p>`}
    </div>`}showMore(V){V?.entity_id&&u1(this,"hass-more-info",{entityId:V.entity_id})}};S1.styles=[J7,$2],P([T({attribute:!1})],S1.prototype,"hass",2),P([_5()],S1.prototype,"config",2),P([_5()],S1.prototype,"tab",2),S1=P([U1(C4)],S1);var PC=window;(PC.customCards??=[]).push({type:C4,name:"Roomprint",description:"Who is in which room, on your floor plan or on room tiles.",preview:!0});export{S1 as RoomprintCard};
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
lit-html/directives/repeat.js:
lit-html/async-directive.js:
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

lit-html/directive-helpers.js:
lit-html/directives/ref.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/class-map.js:
lit-html/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
